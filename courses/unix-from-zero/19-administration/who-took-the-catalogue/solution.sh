lab submit "$(sudo zgrep -h "bin/rm /srv/catalogue/$catalogue.db" /var/log/auth.log.* | awk '{print $4}')"
