python3 -m http.server "$port" --bind 127.0.0.1 --directory "exhibitions/$show" &>/dev/null &
until curl -s "localhost:$port"; do sleep 0.05; done
