git init -q play
cd play
token season
printf '%s\n' "season $season" {costumes,lighting,scenery,posters,music,hall,tea}" 100" >budget.txt
git add .
git commit -qm "Agree the budget"
sample order 6 costumes lighting scenery posters music hall
for line in "${order[@]}" tea; do
  number amount 150 900
  sed -i "s/^$line .*/$line $amount/" budget.txt
  git commit -qam "Update the budget"
  if [[ $line == "$item" ]]; then key commit "$(git rev-parse --short=7 HEAD)"; fi
done
