lab submit "grep $bread orders-$week.txt | wc -l"
