git restore --source="$(git log -1 --format=%h -- "$song.txt")~1" "$song.txt"
