echo "meet at the $spot at $hour" >note.txt
