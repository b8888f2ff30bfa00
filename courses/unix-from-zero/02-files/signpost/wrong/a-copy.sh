cp "maps/edition-$edition.txt" boat/current-map
