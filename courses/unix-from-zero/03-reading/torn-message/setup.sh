mkdir scraps
sample words 4 "${WORDS[@]}"
mapfile -t names < <(printf '%s\n' "${words[@]:0:3}" | sort)
pick order "1 0 2" "2 0 1" "1 2 0" "0 2 1" "2 1 0"
read -r a b c <<<"$order"
number barrels 2 60
echo "(part 1) To the harbour master: the supply boat ${words[3]^}" >"scraps/${names[a]}.txt"
echo "(part 2) did not call this week. We have $barrels barrels of oil" >"scraps/${names[b]}.txt"
echo "(part 3) and no tea at all. Please send help." >"scraps/${names[c]}.txt"
cat "scraps/${names[a]}.txt" "scraps/${names[b]}.txt" "scraps/${names[c]}.txt" | key message
