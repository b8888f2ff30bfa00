for part in 1 2 3; do cat "$(grep -l "part $part" scraps/*)"; done >"message-$serial.txt"
