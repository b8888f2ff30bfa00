number total 5 90
key total "$total"
for loaf in rye bagel brioche baguette focaccia; do
  for van in north south east west; do
    number orders 3 15
    if [[ $loaf == "$bread" && $van == "$route" ]]; then orders=$total; fi
    for ((i = 0; i < orders; i++)); do number shop 100 999; echo "shop-$shop $loaf $van"; done
  done
done | shuffle >orders-$week.txt

# Decoys, so that a glob cannot stand in for the number.
for other in $((week - 1)) $((week + 1)); do
  echo "shop-100 $bread $route" >"orders-$other.txt"
done
