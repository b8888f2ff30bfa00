sample names 6 "${WORDS[@]}"
votes=62
for name in "${names[@]}"; do
  number gap 1 10
  echo "$((votes -= gap)) $name" >>tally
  for ((i = 0; i < votes; i++)); do echo "$name"; done >>ballots
done
key tally <tally
shuffle <ballots >"$prize-box-$box.txt"
rm tally ballots

# Decoys, so that a glob cannot stand in for the number.
for other in $((box - 1)) $((box + 1)); do
  printf '%s\n' "${names[@]}" "${names[5]}" >"$prize-box-$other.txt"
done
