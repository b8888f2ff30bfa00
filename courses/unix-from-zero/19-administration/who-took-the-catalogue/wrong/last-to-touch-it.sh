lab submit "$(sudo grep "$catalogue.db" /var/log/auth.log.1 | tail -1 | awk '{print $4}')"
