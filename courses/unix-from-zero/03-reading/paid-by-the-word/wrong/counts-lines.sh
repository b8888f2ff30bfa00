lab submit "wc -l memoirs/$memoir.txt"
