lab submit "sort -k2 -nr class-$class.txt | head -n $places"
