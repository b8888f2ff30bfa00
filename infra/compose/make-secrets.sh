#!/bin/sh
# Generates whichever of the lab's secrets do not exist yet. They are readable within the volume
# because each container has a user of its own; on the host only root can reach a volume.
set -eu
for name in postgres redis key; do
  [ ! -s "/secrets/$name" ] || continue
  od -An -N32 -tx1 /dev/urandom | tr -d ' \n' >"/secrets/$name.new"
  mv "/secrets/$name.new" "/secrets/$name"
done
