pid=$(sudo ss -Hltnp "sport = :$port" | grep -oP 'pid=\K\d+')
name=$(basename "$(grep -lx "$pid" /run/*.pid)" .pid)
sudo service "$name" stop
sudo update-rc.d "$name" disable
sudo service listings restart
until curl -s "localhost:$port"; do sleep 0.02; done
