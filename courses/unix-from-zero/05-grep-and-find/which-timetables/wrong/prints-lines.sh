lab submit "grep -rw $station timetables-$year"
