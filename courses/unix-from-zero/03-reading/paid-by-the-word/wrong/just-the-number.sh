lab submit "echo $(wc -w <"volume-$volume/$memoir.txt")"
