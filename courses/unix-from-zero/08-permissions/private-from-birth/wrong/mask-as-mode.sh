lab submit "umask 600; ./export $table-$year"
