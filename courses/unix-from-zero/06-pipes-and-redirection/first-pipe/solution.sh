lab submit "grep $bread orders.txt | grep $route | wc -l"
