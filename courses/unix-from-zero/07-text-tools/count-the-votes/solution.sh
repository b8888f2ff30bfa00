lab submit "sort $prize-votes.txt | uniq -c | sort -nr"
