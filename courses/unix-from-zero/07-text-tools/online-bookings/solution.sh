jq -r ".bookings[] | select(.ticket == \"$ticket\") | .reference" bookings.json >gate.txt
