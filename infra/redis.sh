#!/bin/sh
# Runs Redis in the official image or in the stand-in. Takes PASSWORD or PASSWORD_FILE, ADDRESS,
# PORT and TLS_FOLDER. Nothing is written to disk: all that must last is in Postgres.
set -eu
password=${PASSWORD:-$(cat "$PASSWORD_FILE")}

listen="port ${PORT:-6379}"
# With a certificate it takes nothing but TLS. Clients prove themselves by the password.
if [ -n "${TLS_FOLDER:-}" ]; then
  install -d -m 700 -o redis /run/tls
  install -m 600 -o redis "$TLS_FOLDER/server.pem" "$TLS_FOLDER/server.key" /run/tls
  listen="port 0
tls-port ${PORT:-6379}
tls-protocols TLSv1.3
tls-cert-file /run/tls/server.pem
tls-key-file /run/tls/server.key
tls-auth-clients no"
fi

# Settings go in on standard input, where `ps` does not show the password.
exec setpriv --reuid redis --regid redis --clear-groups redis-server - <<SETTINGS
bind ${ADDRESS:-0.0.0.0}
$listen
requirepass $password
maxmemory-policy noeviction
save ""
SETTINGS
