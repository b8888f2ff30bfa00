lab submit "uniq -c $prize-votes.txt | sort -nr"
