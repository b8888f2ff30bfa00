lab submit "uniq -c $prize-box-$box.txt | sort -nr"
