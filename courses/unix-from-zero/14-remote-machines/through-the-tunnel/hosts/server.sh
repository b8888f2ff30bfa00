token serial
key serial "$serial"
install -m 600 /dev/stdin /etc/nginx/conf.d/generator.conf <<END
server {
  listen 127.0.0.1:$far;
  default_type text/plain;
  location = /status { return 200 "Generator $serial is running.\n"; }
  location / { return 200 "The generator is well.\n"; }
}
END
