lab submit "cat ~/volume-$volume/$memoir.txt | wc --words"
