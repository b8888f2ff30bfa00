lab submit "cd ~/campus/square/$number-$cafe-cafe"
