mkdir volume-$volume
for chapter in storms wrecks winters visitors repairs seabirds; do
  number lines 15 60
  total=0
  for ((i = 0; i < lines; i++)); do
    number length 3 9
    number from 0 40
    echo "${WORDS[*]:from:length}"
    total=$((total + length))
  done >"volume-$volume/$chapter.txt"
  if [[ $chapter == "$memoir" ]]; then key words "$total"; fi
done

# Decoys, so that a glob cannot stand in for the number.
for other in $((volume - 1)) $((volume + 1)); do
  mkdir "volume-$other"
  echo "Still to be written." >"volume-$other/$memoir.txt"
done
