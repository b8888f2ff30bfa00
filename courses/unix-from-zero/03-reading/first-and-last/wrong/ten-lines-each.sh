head logbook.txt >opening.txt
tail logbook.txt >closing.txt
