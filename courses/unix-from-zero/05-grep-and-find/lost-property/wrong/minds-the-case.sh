lab submit "grep $thing lost-$depot.txt"
