lab submit "find ./timetables-$year -type f -exec grep -lE '$station\$' {} +"
