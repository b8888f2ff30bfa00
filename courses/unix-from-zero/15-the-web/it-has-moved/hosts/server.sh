token shelf
token page
pick object "Bronze brooch" "Clay lamp" "Flint scraper" "Glass bead" "Bone comb"
number year 1820 1990
label="$object, found in $year. Accession $page."
key label "$label"
install -m 600 /dev/stdin /etc/nginx/conf.d/museum.conf <<END
server {
  listen 80;
  server_name server;
  default_type text/plain;
  location = /objects/$item { return 301 /collection/$shelf; }
  location = /collection/$shelf { return 302 /labels/$page.txt; }
  location = /labels/$page.txt { return 200 "$label\n"; }
}
END
