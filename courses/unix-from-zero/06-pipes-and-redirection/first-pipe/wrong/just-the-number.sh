lab submit "echo $(grep -c "$bread $route" orders-$week.txt)"
