number first 10 80
sample ids 3 "$first" $((first + 3)) $((first + 7))
key noisy "${ids[0]}"
key quiet "${ids[1]}"

cat >/usr/local/bin/sensor <<'END'
#!/bin/bash
# Waits on a pipe that stays empty, which needs no second process as `sleep` would.
exec 4<> <(:)
while :; do
  echo "no reply from the boiler, trying again"
  read -rt 2 -u 4
done
END
chmod 755 /usr/local/bin/sensor
mkdir "/var/log/$room"
log=/var/log/$room/debug.log
yes "no reply from the boiler, trying again" | head -20000 >"$log"

for id in "$first" $((first + 3)) $((first + 7)); do
  output=/dev/null
  [[ $id != "${ids[0]}" ]] || output=$log
  at_start "setsid -f /usr/local/bin/sensor $id >>$output"
  at_start "until pgrep -f '^/bin/bash .*sensor $id'; do sleep 0.02; done"
done
