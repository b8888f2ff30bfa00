rm "old $story.txt" "./-$story.tmp"
