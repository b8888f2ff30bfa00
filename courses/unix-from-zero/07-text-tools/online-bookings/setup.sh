tickets=(family child senior weekend)
for ((i = 0; i < 28; i++)); do
  token reference
  pick note "" "with family" "child seat" "senior steward" "weekend parking"
  items+=("{\"note\":\"$note\",\"reference\":\"$reference\",\"ticket\":\"${tickets[i % 4]}\"}")
  if [[ ${tickets[i % 4]} == "$ticket" ]]; then wanted+=("$reference"); fi
done
(IFS=,; echo "{\"event\":\"County show\",\"bookings\":[${items[*]}]}") >bookings.json
printf '%s\n' "${wanted[@]}" | key references
