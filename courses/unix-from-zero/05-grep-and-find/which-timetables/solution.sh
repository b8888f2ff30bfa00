lab submit "grep -rlw $station timetables-$year"
