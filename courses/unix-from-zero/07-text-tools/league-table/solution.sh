lab submit "sort -k2 -nr pumpkins.txt | head -n $places"
