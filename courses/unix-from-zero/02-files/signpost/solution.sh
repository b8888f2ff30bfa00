ln -s "../maps/edition-$edition.txt" boat/current-map
