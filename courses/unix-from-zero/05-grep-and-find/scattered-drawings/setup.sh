sample names 12 "${WORDS[@]}"
places=(works-$district works-$district/bridges works-$district/bridges/old/iron "works-$district/tunnels/${names[10]}" "works-$district/${names[11]}.$ending")
mkdir -p "${places[@]}"
touch "template.$ending"
for ((i = 0; i < 10; i++)); do
  path=${places[i % 5]}/${names[i]}
  touch "$path.$ending" "$path.$ending.bak" "$path.txt"
  echo "$path.$ending"
done | key drawings

# Decoys, so that a glob cannot stand in for the number.
for other in $((district - 1)) $((district + 1)); do
  mkdir "works-$other"
  touch "works-$other/${names[0]}.$ending"
done
