mkdir maps boat
for ((n = edition - 2; n <= edition; n++)); do
  number sandbanks 2 30
  echo "River map, edition $n: $sandbanks sandbanks." >"maps/edition-$n.txt"
done
