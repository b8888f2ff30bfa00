lab submit "grep $bread orders-$week.txt | grep $route | wc -l"
