git init -q --bare --template= shared/cookbook.git
git init -q --template= cookbook
cd cookbook
number beans 200 900
echo "Simmer $beans g of beans." >stew.txt
git add .
git commit -qm "Add the stew"
git remote add origin ~/shared/cookbook.git
git push -qu origin main
git rev-parse HEAD | key agreed
number chocolate 10 90
echo "Stir in $chocolate g of chocolate." >>stew.txt
key recipe <stew.txt
