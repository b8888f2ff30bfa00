lab submit "awk '{ n[\$1]++ } END { for (v in n) print n[v], v }' $prize-box-$box.txt | sort -rn"
