rm old\ "$story.txt"
rm -- "-$story.tmp"
