#!/bin/sh
# Runs Postgres on /data, in the official image or in the stand-in. Takes PASSWORD or
# PASSWORD_FILE, ADDRESS and PORT; its arguments go to the server.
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

exec $as_owner postgres -D "$cluster" -h "${ADDRESS:-0.0.0.0}" -p "${PORT:-5432}" \
  -c unix_socket_directories= -c max_connections=300 "$@"
