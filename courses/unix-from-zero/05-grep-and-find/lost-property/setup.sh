things=(umbrella scarf wallet violin suitcase helmet)
for ((i = 0; i < 90; i++)); do
  found=${things[i % 6]}
  spellings=("$found" "${found^}" "${found^^}")
  pick colour black green red grey brown
  number train 100 999
  echo "train $train: ${spellings[i / 6 % 3]}, $colour"
done | shuffle >lost-$depot.txt
awk -v thing="$thing" 'index(tolower($0), thing)' lost-$depot.txt | key entries

# Decoys, so that a glob cannot stand in for the number.
for other in $((depot - 1)) $((depot + 1)); do
  printf 'train 100: %s, blue\n' "${things[@]}" >"lost-$other.txt"
done
