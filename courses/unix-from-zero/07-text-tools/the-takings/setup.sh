stalls=(cider pies tombola plants fudge)
total=0
for ((i = 0; i < 60; i++)); do
  number quantity 2 12
  number price 2 9
  echo "${stalls[i % 5]} $quantity $price"
  if [[ ${stalls[i % 5]} == "$stall" ]]; then total=$((total + quantity * price)); fi
done >till-$till.txt
key takings "$total"

# Decoys, so that a glob cannot stand in for the number.
for other in $((till - 1)) $((till + 1)); do
  printf '%s 3 4\n' "${stalls[@]}" >"till-$other.txt"
done
