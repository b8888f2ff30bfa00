./jam
kill "$(cat "$vent.lock")"
rm "$vent.lock"
./new-controller &
