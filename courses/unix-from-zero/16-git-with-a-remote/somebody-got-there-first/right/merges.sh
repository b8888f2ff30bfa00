sed -i "s/for 5/for $minutes/" "$dish.txt"
git commit -qam "Bake the $dish for longer"
git pull -q --no-rebase --no-edit
git push -q
