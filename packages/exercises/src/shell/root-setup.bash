# What root.sh and hosts/*.sh can call, beside all that setup.sh can. Programs cannot move to the
# student's machines as files do, so these record what is to be started there.

export HOME=/root
unset TMPDIR

# at_start COMMAND: runs once as root in the student's machine, after its services have started.
at_start() { printf '%s!command=%s' "$_mark" "$*" >&3; }

# service NAME VERB
service() {
  case ${2-} in
    start | restart) printf '%s!running=%s' "$_mark" "$1" >&3 ;;
    stop) printf '%s!stopped=%s' "$_mark" "$1" >&3 ;;
  esac
  command service "$@" 3>&- 9<&-
}

# add_service NAME USER PROGRAM [ARGUMENT]...: enables it, and leaves it stopped.
add_service() {
  local _name=$1 _user=$2 _program=$3 _arguments=''
  (($# == 3)) || printf -v _arguments ' %q' "${@:4}"
  cat >"/etc/init.d/$_name" <<END
#!/bin/bash
### BEGIN INIT INFO
# Provides:          $_name
# Required-Start:
# Required-Stop:
# Default-Start:     2 3 4 5
# Default-Stop:      0 1 6
### END INIT INFO

NAME=$_name
RUN_AS=$_user
DAEMON=$_program
DAEMON_ARGS=(${_arguments# })
END
  cat >>"/etc/init.d/$_name" <<'END'
PIDFILE=/run/$NAME.pid
LOG=/var/log/$NAME.log

is_running() { [[ -s $PIDFILE && -d /proc/$(<"$PIDFILE") ]]; }

start() {
  is_running && return
  echo "Starting $NAME. Its output goes to $LOG."
  start-stop-daemon --start --background --pidfile "$PIDFILE" --make-pidfile \
    --chuid "$RUN_AS" --output "$LOG" --startas "$DAEMON" -- "${DAEMON_ARGS[@]}"
}

stop() {
  echo "Stopping $NAME."
  start-stop-daemon --stop --quiet --oknodo --retry 5 --pidfile "$PIDFILE" --remove-pidfile
}

case $1 in
  start | stop) "$1" ;;
  restart | force-reload) stop && start ;;
  status) if is_running; then echo "$NAME is running."; else echo "$NAME is not running."; exit 3; fi ;;
  *) echo "Usage: service $NAME start|stop|restart|status" >&2; exit 2 ;;
esac
END
  chmod 755 "/etc/init.d/$_name"
  touch "/var/log/$_name.log"
  update-rc.d "$_name" defaults
  printf '%s!stopped=%s' "$_mark" "$_name" >&3
}
