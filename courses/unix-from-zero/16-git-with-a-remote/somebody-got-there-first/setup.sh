git init -q --bare --template= shared/cookbook.git
git init -q --template= cookbook
cd cookbook
for name in bread flan pie scones; do
  number heat 160 230
  printf '%s\n' "Heat the oven to $heat C." "Bake for 5 minutes." >"$name.txt"
done
sed "s/for 5/for $minutes/" "$dish.txt" | key recipe
git add .
git commit -qm "Start the baking chapter"
git remote add origin ~/shared/cookbook.git
git push -qu origin main

# Pushed by its path, so that the clone has not heard of it.
number jars 2 40
echo "This makes $jars jars." >chutney.txt
git add .
git commit -qm "Add the chutney"
git push -q ~/shared/cookbook.git main
git rev-parse HEAD | key theirs
git reset -q --hard HEAD~
