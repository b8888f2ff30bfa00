lab submit "wc -w memoirs/$memoir.txt"
