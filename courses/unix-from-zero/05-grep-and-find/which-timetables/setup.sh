mkdir -p timetables-$year/{coast,valley}/{weekday,sunday}
stops=("$station" "${station}ford" Quarry)
for ((i = 0; i < 15; i++)); do
  pick line coast valley
  pick days weekday sunday
  number route 10 99
  path=timetables-$year/$line/$days/route-$route$i.txt
  printf '%s\n' "08:00 Harbour" "08:20 ${stops[i % 3]}" "08:45 Summit" "09:10 ${stops[i % 3]}" >"$path"
  if ((i % 3 == 0)); then echo "$path"; fi
done | key affected

# Decoys, so that a glob cannot stand in for the number.
for other in $((year - 1)) $((year + 1)); do
  mkdir "timetables-$other"
  echo "08:20 $station" >"timetables-$other/route-1.txt"
done
