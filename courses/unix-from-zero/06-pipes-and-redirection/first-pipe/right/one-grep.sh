lab submit "grep -c '$bread $route' orders-$week.txt"
