pass=$(curl -s -o /dev/null -w '%header{x-pass}' "http://server/api/desks/$desk")
curl -s -H "X-Pass: $pass" http://server/api/loans |
  jq -r ".loans[] | select(.borrower.city == \"$city\") | .object" >loans.txt
