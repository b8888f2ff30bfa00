lab submit "cat ~/memoirs/$memoir.txt | wc --words"
