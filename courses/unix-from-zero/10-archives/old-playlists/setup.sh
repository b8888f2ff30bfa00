mkdir playlists-$year
total=0
for month in jan feb mar; do
  number tracks 60 160
  for ((i = 1; i <= tracks; i++)); do
    pick style jazz folk reggae opera blues
    echo "track $i $style"
    if [[ $style == "$genre" ]]; then total=$((total + 1)); fi
  done >"playlists-$year/$month.log"
done
gzip -n playlists-$year/*.log
key plays "$total"

# Decoys, so that a glob cannot stand in for the number.
for other in $((year - 1)) $((year + 1)); do
  mkdir "playlists-$other"
  echo "track 1 $genre" | gzip -n >"playlists-$other/jan.log.gz"
done
