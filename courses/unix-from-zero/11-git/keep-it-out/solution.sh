echo "*.$ending" >.gitignore
git rm -q --cached $(git ls-files "*.$ending")
git add .gitignore
git commit -qm "Keep recordings out"
