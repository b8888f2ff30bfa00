lab submit "echo $(grep -c "$bread $route" orders.txt)"
