lab submit "grep -c '$bread $route' orders.txt"
