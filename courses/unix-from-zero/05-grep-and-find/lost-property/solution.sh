lab submit "grep -i $thing lost.txt"
