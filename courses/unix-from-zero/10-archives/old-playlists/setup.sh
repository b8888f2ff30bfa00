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
