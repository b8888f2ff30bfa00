git init -q
git add act-1.txt act-2.txt
git commit -qm "Draft $draft"
