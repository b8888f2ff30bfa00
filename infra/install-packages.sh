#!/bin/sh
# Usage, as root: install-packages.sh PACKAGE…
# Installs with apt and starts no service: Docker's own would rewrite the host's firewall.
set -eu
export DEBIAN_FRONTEND=noninteractive

policy=/usr/sbin/policy-rc.d
if [ ! -e "$policy" ]; then
  trap 'rm -f "$policy"' EXIT
  trap 'exit 1' HUP INT TERM
  printf '#!/bin/sh\nexit 101\n' >"$policy"
  chmod 755 "$policy"
fi

installed() { dpkg-query --show --showformat '${Status}' "$1" 2>/dev/null | grep -q ' installed$'; }
had_docker=$(installed docker.io && echo yes || echo no)

# One unreachable source fails the update, yet the packages may well come from another.
apt-get update || true
apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"

if [ "$had_docker" = no ] && installed docker.io && command -v systemctl >/dev/null; then
  # Where systemd does not run the machine this may fail, and then nothing would start them anyway.
  systemctl disable docker.service docker.socket || true
fi
