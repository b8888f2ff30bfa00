lab submit "find ./timetables -type f -exec grep -lE '$station\$' {} +"
