lab submit "grep -i $thing lost-$depot.txt"
