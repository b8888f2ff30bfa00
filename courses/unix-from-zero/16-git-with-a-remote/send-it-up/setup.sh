git init -q --template= puddings
cd puddings
sample dishes 2 crumble custard fool junket trifle
for dish in "${dishes[@]}"; do
  number sugar 20 300
  echo "The $dish takes $sugar g of sugar." >"$dish.txt"
  git add .
  git commit -qm "Add the $dish"
done
git rev-parse HEAD | key newest
