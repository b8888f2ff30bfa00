sample codes 30 {200,403,404,410,500,503}{,,,,}
mapfile -t rooms <<<"$paths"
for i in "${!rooms[@]}"; do
  if ((codes[i] == 200)); then text=Welcome; else text=Sorry; fi
  locations+=("location = ${rooms[i]} { return ${codes[i]} '$text.\n'; }")
  if ((codes[i] == status)); then links+=("http://server${rooms[i]}"); fi
done
printf '%s\n' "${links[@]}" | key wanted
install -m 600 /dev/stdin /etc/nginx/conf.d/museum.conf <<END
server {
  listen 80;
  server_name server;
  default_type text/plain;
  ${locations[*]}
}
END
