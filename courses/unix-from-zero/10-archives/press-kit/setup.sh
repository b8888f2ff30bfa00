mkdir -p "$event"/{photos,guests}
sample names 6 "${WORDS[@]}"
places=("$event" "$event/photos" "$event/guests")
for i in 0 1 2 3 4 5; do
  path=${places[i % 3]}/${names[i]}
  echo "For publication." >"$path.txt"
  if ((i % 2 == 0)); then echo "Fee: too much." >"$path.$private"; fi
  echo "$path.txt"
done | key members
