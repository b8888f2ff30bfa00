#!/bin/sh
# Runs as process 1 in namespaces of its own, which stand for one machine. STORE is a folder that
# all such machines share.
#   engine.sh STORE run DATA SEED SOCKET GID   runs Docker on DATA, which starts with SEED's images
#   engine.sh STORE keep DATA SEED             makes DATA's images the seed, in place of any other
#   engine.sh STORE clear DATA                 deletes DATA
set -eu
PATH=$PATH:/usr/local/sbin:/usr/sbin:/sbin
seeds=$1/seeds data=$1/$3 seed=$1/seeds/${4:-}

# Layers never change, so hard links give an engine 400 MB of image in no time and no space.
copy_images() {
  mkdir -p "$2"
  cp -a "$1/image" "$2"
  cp -al "$1/overlay2" "$2"
}

# Under cgroup v2, a container's group can pass controllers down only once it has no process.
make_room_for_groups() {
  cd /sys/fs/cgroup
  [ -f /.dockerenv ] && [ -f cgroup.controllers ] || return 0
  mkdir -p engine
  echo $$ >engine/cgroup.procs
  sed 's/[^ ][^ ]*/+&/g' cgroup.controllers >cgroup.subtree_control
}

case $2 in
run)
  if [ ! -d "$data" ] && [ -d "$seed" ]; then copy_images "$seed" "$data"; fi
  make_room_for_groups
  # Hides the host's containerd and systemd, and forgets process ids as a reboot does.
  mount -t tmpfs tmpfs /run
  echo '{}' >/run/daemon.json
  dockerd --config-file /run/daemon.json --host "unix://$5" --group "$6" --data-root "$data" \
    --storage-driver overlay2 \
    --bridge=none --iptables=false --ip6tables=false --ip-forward=false --ip-masq=false &
  engine=$!
  # It stops in order on SIGTERM, or when its input ends, as it does if the run is killed.
  trap 'kill $engine; wait $engine' TERM
  exec 3<&0
  (cat <&3 && kill $engine) &
  wait $engine
  ;;
keep)
  [ ! -d "$seed" ] || exit 0
  copy_images "$data" "$data.seed"
  rm -rf "$seeds"
  mkdir -p "$seeds"
  mv -T "$data.seed" "$seed"
  ;;
clear) rm -rf "$data" ;;
esac
