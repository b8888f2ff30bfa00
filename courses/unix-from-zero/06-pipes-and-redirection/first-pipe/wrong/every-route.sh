lab submit "grep $bread orders.txt | wc -l"
