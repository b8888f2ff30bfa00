sample names 30 "${WORDS[@]}"
weight=400
for name in "${names[@]}"; do
  number drop 1 25
  weight=$((weight > 190 ? weight - drop * 2 : weight - 1 - drop % 4))
  lines+=("$name $weight")
done
printf '%s\n' "${lines[@]:0:places}" | key winners
printf '%s\n' "${lines[@]}" "tiddler 9" | shuffle >class-$class.txt

# Decoys, so that a glob cannot stand in for the number.
for other in $((class - 1)) $((class + 1)); do
  echo "whopper $((400 + other))" >"class-$other.txt"
done
