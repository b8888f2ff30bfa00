lab submit "grep $thing lost.txt"
