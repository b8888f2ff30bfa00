#!/bin/sh
# Runs Postgres on /data, in the official image or in the stand-in. Takes PASSWORD or
# PASSWORD_FILE, ADDRESS, PORT and TLS_FOLDER; its arguments go to the server.
set -eu
PATH=$PATH:/usr/lib/postgresql/17/bin
cluster=/data/17

# A folder lent by an ordinary user stays theirs, so that they can copy and delete it.
uid=$(stat -c %u /data)
[ "$uid" != 0 ] || uid=$(id -u postgres)
getent passwd "$uid" >/dev/null || echo "owner:x:$uid:$uid::/data:/bin/sh" >>/etc/passwd
# A folder shared into a virtual machine may refuse even a chown that changes nothing.
[ "$(stat -c %u /data)" = "$uid" ] || chown "$uid" /data
as_owner="setpriv --reuid $uid --regid $uid --clear-groups"

# Made aside and then renamed, so that an interrupted first start leaves no half of a cluster.
if [ ! -d "$cluster" ]; then
  rm -rf "$cluster.new"
  install -m 600 -o "$uid" /dev/null /tmp/password
  echo "${PASSWORD:-$(cat "$PASSWORD_FILE")}" | $as_owner tee /tmp/password >/dev/null
  $as_owner initdb --pgdata "$cluster.new" --username postgres --pwfile /tmp/password \
    --auth scram-sha-256 --encoding UTF8 --locale C.UTF-8
  rm /tmp/password
  echo 'host all all all scram-sha-256' >>"$cluster.new/pg_hba.conf"
  mv "$cluster.new" "$cluster"
fi

# With a certificate it takes nothing but TLS, since a published port can hide where a client is.
# The rules are kept outside the cluster, which stays as it was.
if [ -n "${TLS_FOLDER:-}" ]; then
  install -d -m 700 -o "$uid" /run/tls
  install -m 600 -o "$uid" "$TLS_FOLDER/server.pem" "$TLS_FOLDER/server.key" /run/tls
  echo 'hostssl all all all scram-sha-256' >/run/tls/pg_hba.conf
  set -- -c ssl=on -c ssl_min_protocol_version=TLSv1.3 -c hba_file=/run/tls/pg_hba.conf \
    -c ssl_cert_file=/run/tls/server.pem -c ssl_key_file=/run/tls/server.key "$@"
fi

exec $as_owner postgres -D "$cluster" -h "${ADDRESS:-0.0.0.0}" -p "${PORT:-5432}" \
  -c unix_socket_directories= -c max_connections=300 "$@"
