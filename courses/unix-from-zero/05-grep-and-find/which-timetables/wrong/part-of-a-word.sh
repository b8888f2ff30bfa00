lab submit "grep -rl $station timetables-$year"
