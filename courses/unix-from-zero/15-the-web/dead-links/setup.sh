sample rooms 30 "${WORDS[@]}"
printf 'http://server/rooms/%s\n' "${rooms[@]}" >"guide-$edition.txt"
printf '/rooms/%s\n' "${rooms[@]}" | key paths
