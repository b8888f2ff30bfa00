lab submit "$(ls -l | awk '/^-....w/ { print $NF; exit }')"
