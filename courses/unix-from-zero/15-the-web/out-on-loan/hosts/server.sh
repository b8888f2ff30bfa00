token pass
cities=(Bergen Cork Ghent Porto Turin)
sample order 25 {0..24}
for i in "${order[@]}"; do
  token object
  if ((i < 15)); then returned=false; else returned=true; fi
  loans+=("{\"object\":\"$object\",\"borrower\":{\"city\":\"${cities[i % 5]}\"},\"returned\":$returned}")
  if [[ ${cities[i % 5]} == "$city" && $returned == false ]]; then away+=("$object"); fi
done
printf '%s\n' "${away[@]}" | key objects
install -m 600 /dev/stdin /etc/nginx/conf.d/museum.conf <<END
server {
  listen 80;
  server_name server;
  default_type application/json;
  location = /api/desks/$desk {
    add_header X-Pass $pass;
    return 200 '{"message":"Your pass is in the headers."}\n';
  }
  location = /api/loans {
    if (\$http_x_pass != $pass) { return 401 '{"error":"The X-Pass header is missing or wrong."}\n'; }
    return 200 '{"loans":[$(IFS=,; echo "${loans[*]}")]}\n';
  }
}
END
