#!/bin/sh
# Usage: make-mirror.sh PACKAGE...
# Makes /srv/mirror a Debian archive of these packages, and of what they need that is not installed.
set -eu
architecture=$(dpkg --print-architecture)
index=main/binary-$architecture/Packages

apt-get clean
apt-get install -y --download-only "$@"
mkdir -p /srv/mirror/pool "/srv/mirror/dists/trixie/${index%/*}"
cd /srv/mirror

for download in /var/cache/apt/archives/*.deb; do
  # apt writes the colon of a version's epoch as %3a, which an archive's file names leave out.
  file=pool/$(basename "$download" | sed 's/_[0-9]*%3a/_/')
  mv "$download" "$file"
  dpkg-deb --field "$file"
  printf 'Filename: %s\nSize: %s\nSHA256: %s\n\n' \
    "$file" "$(stat -c %s "$file")" "$(sha256sum <"$file" | cut -d ' ' -f 1)"
done >"dists/trixie/$index"

cd dists/trixie
cat >Release <<RELEASE
Suite: stable
Codename: trixie
Components: main
Architectures: $architecture
Date: $(date -Ru)
SHA256:
 $(sha256sum <"$index" | cut -d ' ' -f 1) $(stat -c %s "$index") $index
RELEASE
