sudo kill "$(sudo ss -Hltnp "sport = :$port" | grep -oP 'pid=\K\d+')"
sudo service listings restart
