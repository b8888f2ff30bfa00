lab submit "sort -k2 -r class-$class.txt | head -n $places"
