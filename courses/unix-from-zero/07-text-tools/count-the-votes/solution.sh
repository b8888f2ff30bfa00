lab submit "sort $prize-box-$box.txt | uniq -c | sort -nr"
