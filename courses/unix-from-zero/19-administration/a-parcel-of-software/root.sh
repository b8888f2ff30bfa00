pick word "${WORDS[@]}"
key unwanted "$word-tools"

pack() { # PACKAGE PROGRAM DIRECTORY
  mkdir -p "/tmp/$1/DEBIAN" "/tmp/$1/usr/bin" "$3"
  printf 'Package: %s\nVersion: 1.0\nArchitecture: all\nMaintainer: Staff <staff@example.org>\nDescription: %s\n' \
    "$1" "A tool for libraries" >"/tmp/$1/DEBIAN/control"
  printf '#!/bin/sh\necho "%s 1.0"\n' "$2" >"/tmp/$1/usr/bin/$2"
  chmod 755 "/tmp/$1/usr/bin/$2"
  dpkg-deb -Zgzip --build "/tmp/$1" "$3"
}

pack "$wanted" "$wanted" /srv/parcels
pack "$word-tools" "$tool" /tmp
dpkg -i "/tmp/$word-tools_1.0_all.deb"
