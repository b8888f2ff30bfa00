mkdir "$logs"
for week in 1 2 3; do
  token entry
  echo "entry $entry" >"$logs/week-$week.log"
done
