#!/bin/bash
# Usage, as root: engine.sh CACHE_FOLDER RUN_FOLDER UID GID
# Starts a private Docker engine in the background. Whoever uses it holds a shared lock on
# CACHE_FOLDER/users.lock; it stops when the last of them has gone, however that came about.
set -eu
cache=$1 run=$2 uid=$3 gid=$4
PATH=$PATH:/usr/local/sbin:/usr/sbin:/sbin

exec 8<"$cache/engine.lock"
flock --nonblock 8 || exit 0

keep_engine() {
  # After a crash these may name some other process, which the engine would wait for or kill.
  for file in "$run/dockerd.pid" "$run/exec/containerd/containerd.pid"; do
    grep -qsxE 'dockerd|containerd' "/proc/$(cat "$file" 2>/dev/null)/comm" || rm -f "$file"
  done

  # The last five flags leave the host's firewall and routing alone.
  setpriv --pdeathsig TERM dockerd --config-file "$run/daemon.json" --group "$gid" \
    --host "unix://$run/docker.sock" --pidfile "$run/dockerd.pid" \
    --data-root "$cache/root" --exec-root "$run/exec" \
    --bridge=none --iptables=false --ip6tables=false --ip-forward=false --ip-masq=false 8<&- &

  # Once won, the lock is kept to the end, so that a newcomer waits and then starts afresh.
  exec 9<"$cache/users.lock"
  flock --exclusive 9 8<&- &
  wait -n || true
  jobs -p | xargs kill 2>/dev/null || true
  wait
  exec 8<&-
}

install -d -m 700 -o "$uid" "$run"
echo '{}' >"$run/daemon.json"
cd /
# Job control gives the engine its own process group, out of reach of one lab's Ctrl-C.
set -m
keep_engine </dev/null >"$cache/engine.log" 2>&1 &
