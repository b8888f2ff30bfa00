ln -s "$PWD/maps/edition-$edition.txt" boat/current-map
