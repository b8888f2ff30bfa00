lab submit "awk '{ n[\$1]++ } END { for (v in n) print n[v], v }' $prize-votes.txt | sort -rn"
