lab submit "grep -rw $station timetables"
