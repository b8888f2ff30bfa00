./count-seeds "$seeds" >/dev/null &
