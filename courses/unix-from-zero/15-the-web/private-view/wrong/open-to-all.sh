python3 -m http.server "$port" --directory "exhibitions/$show" &>/dev/null &
until curl -s "localhost:$port"; do sleep 0.05; done
