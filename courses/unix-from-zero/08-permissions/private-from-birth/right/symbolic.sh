lab submit "(umask u=rw,go= && ./export $table-$year)"
