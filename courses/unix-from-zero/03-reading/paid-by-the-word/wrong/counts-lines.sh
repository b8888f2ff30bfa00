lab submit "wc -l volume-$volume/$memoir.txt"
