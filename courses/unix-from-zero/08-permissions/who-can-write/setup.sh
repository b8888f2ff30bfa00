mkdir records
sample pets 30 "${WORDS[@]}"
mapfile -t pets < <(printf '%s\n' "${pets[@]}" | sort)
modes=(664 660 644 600 640 755 775 444 604 664 645)
for pet in "${pets[@]}"; do
  pick mode "${modes[@]}"
  echo "${pet^}: vaccinated" >"records/$pet.txt"
  chmod "$mode" "records/$pet.txt"
done
# Not near either end of the listing, where a loop of guesses would begin.
number at 8 21
chmod 646 "records/${pets[at]}.txt"
key exposed "${pets[at]}.txt"
