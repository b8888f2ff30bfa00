sample hills 2 "${WORDS[@]}"
sample instruments 4 refractor reflector astrograph heliostat
for i in 0 1 2 3; do
  number n 10 49
  place="grounds/${hills[i / 2]}-hill/dome-$((n + i % 2 * 50))"
  mkdir -p "$place"
  echo "Do not touch the glass." >"$place/${instruments[i]}"
  if [[ ${instruments[i]} == "$telescope" ]]; then key dome "$place"; fi
done
