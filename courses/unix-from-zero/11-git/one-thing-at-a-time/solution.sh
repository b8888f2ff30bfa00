git add "$(grep -l "$prop" ./*.txt)"
git commit -qm "Bring in the $prop"
