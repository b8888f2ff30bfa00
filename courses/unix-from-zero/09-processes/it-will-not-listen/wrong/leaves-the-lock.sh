./jam
kill -9 "$(cat "$vent.lock")"
./new-controller
