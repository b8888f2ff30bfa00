mkdir letters
number count 5 9
sample berths "$count" {A,B,C}{10..30}
for berth in "${berths[@]}"; do
  sample words 2 "${WORDS[@]}"
  boat="${words[0]^} ${words[1]^}"
  echo "$berth $boat"
done >berths.txt
printf '%s.txt\n' "${berths[@]}" | key letters
key last "$berth"
key text "Please move $boat before $day $month."
