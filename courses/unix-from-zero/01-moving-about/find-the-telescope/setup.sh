sample hills 3 "${WORDS[@]}"
sample instruments 12 refractor reflector astrograph heliostat sextant quadrant astrolabe orrery \
  sundial camera barometer spectroscope
for i in "${!instruments[@]}"; do
  number n 10 29
  place="grounds/${hills[i / 4]}-hill/dome-$((n + i % 4 * 20))"
  mkdir -p "$place"
  echo "Do not touch the glass." >"$place/${instruments[i]}"
  if [[ ${instruments[i]} == "$telescope" ]]; then key dome "$place"; fi
done
