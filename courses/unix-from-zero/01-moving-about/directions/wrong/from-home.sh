lab submit "cd ~/campus/square/cafe-$cafe"
