number boats 5 55
sample names "$boats" "${WORDS[@]}"
printf '%s\n' "${names[@]^}" >pier-$pier.txt
key boats "$boats"
