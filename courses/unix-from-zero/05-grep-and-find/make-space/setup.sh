mkdir -p recorder/{engine,brakes/front,doors}
sample names 12 "${WORDS[@]}"
places=(engine brakes/front doors)
for ((i = 0; i < 12; i++)); do
  number margin 3 15
  path=recorder/${places[i % 3]}/${names[i]}
  case $((i / 4)) in
    0) bulky+=("$path.trace") && truncate -s "$((limit + margin))K" "$path.trace" ;;
    1) spared+=("$path.trace") && truncate -s "$((limit - margin))K" "$path.trace" ;;
    2) spared+=("$path.record") && truncate -s "$((limit + margin))K" "$path.record" ;;
  esac
done
printf '%s\n' "${bulky[@]}" | key bulky
printf '%s\n' "${spared[@]}" | key spared
