# From here on, a package that brings a service starts it, as on any Debian machine.
rm -f /usr/sbin/policy-rc.d
printf '#!/bin/sh\necho N 2\n' > /usr/sbin/runlevel
chmod 755 /usr/sbin/runlevel

# The mirror is in this image too, so apt needs no `server`.
echo 'deb [trusted=yes] file:/srv/mirror trixie main' >/etc/apt/sources.list
apt-get update
rm -f /var/cache/apt/*.bin
