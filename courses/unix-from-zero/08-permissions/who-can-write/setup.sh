mkdir records
sample pets 12 "${WORDS[@]}"
modes=(646 664 660 644 600 640 755 775 444 604 664 645)
for i in "${!pets[@]}"; do
  echo "${pets[i]^}: vaccinated" >"records/${pets[i]}.txt"
  chmod "${modes[i]}" "records/${pets[i]}.txt"
done
key exposed "${pets[0]}.txt"
