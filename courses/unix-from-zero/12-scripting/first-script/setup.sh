number boats 5 55
sample names "$boats" "${WORDS[@]}"
printf '%s\n' "${names[@]^}" >boats.txt
key boats "$boats"
