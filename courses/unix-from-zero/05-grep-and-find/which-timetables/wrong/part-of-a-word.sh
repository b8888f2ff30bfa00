lab submit "grep -rl $station timetables"
