sample names 12 "${WORDS[@]}"
places=(works works/bridges works/bridges/old/iron "works/tunnels/${names[10]}" "works/${names[11]}.$ending")
mkdir -p "${places[@]}"
touch "template.$ending"
for ((i = 0; i < 10; i++)); do
  path=${places[i % 5]}/${names[i]}
  touch "$path.$ending" "$path.$ending.bak" "$path.txt"
  echo "$path.$ending"
done | key drawings
