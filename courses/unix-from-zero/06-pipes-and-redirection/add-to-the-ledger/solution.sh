cat "$day.txt" >>ledger.txt
echo "closed $day" >>ledger.txt
