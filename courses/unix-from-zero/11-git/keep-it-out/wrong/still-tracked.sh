echo "*.$ending" >.gitignore
git add .gitignore
git commit -qm "Ignore recordings"
