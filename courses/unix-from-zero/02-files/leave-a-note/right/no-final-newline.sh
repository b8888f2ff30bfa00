printf 'meet at the %s at %s' "$spot" "$hour" >note.txt
