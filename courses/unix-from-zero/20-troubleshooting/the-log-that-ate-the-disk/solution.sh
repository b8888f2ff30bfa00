log=/var/log/$room/debug.log
pid=$(sudo lsof -t "$log")
sudo kill $pid
while [[ -d /proc/$pid ]]; do sleep 0.02; done
sudo truncate -s 0 "$log"
