lab submit "$(grep -B 1 -E "\\$ (rm $cache/\*\.tmp|find $cache -name|cd $cache &&)" proposals.txt | grep -o '^P[0-9]*')"
