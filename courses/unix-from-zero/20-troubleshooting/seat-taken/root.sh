pick word aspen basalt cedar falcon garnet heron
key squatter "$word-demo"

serve() { # NAME PORT TEXT
  cat >"/usr/local/sbin/$1" <<END
#!/usr/bin/python3 -IS
import socket

with socket.create_server(("", $2)) as server:
    while True:
        with server.accept()[0] as client:
            if client.recv(4096):
                client.sendall(b"HTTP/1.0 200 OK\r\n\r\n$3\n")
END
  chmod 755 "/usr/local/sbin/$1"
  add_service "$1" root "/usr/local/sbin/$1"
}

serve "$word-demo" "$port" "Coming soon"
serve door-signs $((port + 1000)) "This way"
serve listings "$port" "Films this week"
service "$word-demo" start
service door-signs start
at_start "for _ in {1..100}; do [[ \$(ss -Hltn | wc -l) -ge 2 ]] && break; sleep 0.05; done"
at_start "service listings start"
at_start "for _ in {1..100}; do grep -q Error /var/log/listings.log && break; sleep 0.05; done"
