mkdir "$logs-$year"
for week in 1 2 3; do
  token entry
  echo "entry $entry" >"$logs-$year/week-$week.log"
done
