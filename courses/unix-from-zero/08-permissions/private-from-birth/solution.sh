lab submit "umask 077; ./export $table-$year"
