lab submit "$(grep -B 1 -F 'find . ' proposals.txt | grep -o '^P[0-9]*')"
