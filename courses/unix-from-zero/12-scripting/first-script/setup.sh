number boats 5 55
sample names "$boats" "${WORDS[@]}"
printf '%s\n' "${names[@]^}" >pier-$pier.txt
key boats "$boats"

# Decoys, so that a glob cannot stand in for the number.
for other in $((pier - 1)) $((pier + 1)); do
  echo Dinghy >"pier-$other.txt"
done
