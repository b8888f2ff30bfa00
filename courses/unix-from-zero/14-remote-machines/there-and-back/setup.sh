mkdir orders received
for ((n = week - 3; n <= week + 3; n++)); do
  pick food oats lentils coffee onions chocolate
  number kilos 5 400
  echo "Week $n: $kilos kg of $food" >"orders/week-$n.txt"
done
key order <"orders/week-$week.txt"
