sed -i "s/for 5/for $minutes/" "$dish.txt"
git commit -qam "Bake the $dish for longer"
git push -q --force
