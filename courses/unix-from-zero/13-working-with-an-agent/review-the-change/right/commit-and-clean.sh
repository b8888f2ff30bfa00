git add $(grep -l summit pages/*)
git commit -qm "Correct the spelling"
git restore .
git clean -qf
