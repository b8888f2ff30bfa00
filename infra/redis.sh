#!/bin/sh
# Runs Redis in the official image or in the stand-in. Takes PASSWORD or PASSWORD_FILE, ADDRESS
# and PORT. Nothing is written to disk: all that must last is in Postgres.
set -eu
password=${PASSWORD:-$(cat "$PASSWORD_FILE")}

# Settings go in on standard input, where `ps` does not show the password.
exec setpriv --reuid redis --regid redis --clear-groups redis-server - <<SETTINGS
bind ${ADDRESS:-0.0.0.0}
port ${PORT:-6379}
requirepass $password
maxmemory-policy noeviction
save ""
SETTINGS
