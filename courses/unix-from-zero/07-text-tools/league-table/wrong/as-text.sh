lab submit "sort -k2 -r pumpkins.txt | head -n $places"
