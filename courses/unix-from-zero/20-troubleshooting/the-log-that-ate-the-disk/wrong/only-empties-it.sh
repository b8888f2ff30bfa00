sudo truncate -s 0 "/var/log/$room/debug.log"
