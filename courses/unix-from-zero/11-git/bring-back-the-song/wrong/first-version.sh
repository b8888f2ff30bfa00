git restore --source=HEAD~4 "$song.txt"
