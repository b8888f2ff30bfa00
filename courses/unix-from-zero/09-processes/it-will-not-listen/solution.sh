./jam
kill -9 "$(cat "$vent.lock")"
while pgrep -f 'bash ./old-controller' >/dev/null; do sleep 0.02; done
rm "$vent.lock"
./new-controller &
until grep -q new "$vent.log"; do sleep 0.02; done
