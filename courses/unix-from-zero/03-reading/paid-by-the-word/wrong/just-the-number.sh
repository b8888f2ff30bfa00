lab submit "echo $(wc -w <"memoirs/$memoir.txt")"
