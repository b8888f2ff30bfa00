lab submit "wc -w volume-$volume/$memoir.txt"
