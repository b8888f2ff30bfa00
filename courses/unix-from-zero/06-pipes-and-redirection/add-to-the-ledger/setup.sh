sales() {
  for ((i = 0; i < $1; i++)); do
    pick bread rye bagel brioche baguette
    number sold 1 40
    echo "$bread $sold"
  done
}
sales 25 >ledger.txt
sales 5 >"$day.txt"
{ cat ledger.txt "$day.txt"; echo "closed $day"; } | key ledger
