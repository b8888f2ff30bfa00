head -n "$first" logbook.txt >opening.txt
tail -n "$last" logbook.txt >closing.txt
