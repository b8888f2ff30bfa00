#!/bin/sh
# Points apt at the mirror on `server`, and fills its lists as `apt update` would.
rm -f /etc/apt/sources.list.d/*
echo 'deb [trusted=yes] http://server/debian trixie main' >/etc/apt/sources.list
# No name server would answer, and apt would wait a second for it.
echo 'Acquire::EnableSrvRecords "false";' >/etc/apt/apt.conf.d/no-srv-records

cd /srv/mirror
for file in dists/trixie/Release dists/trixie/main/*/Packages; do
  cp "$file" "/var/lib/apt/lists/server_debian_$(echo "$file" | tr / _)"
done
