mkdir -p "/srv/$what"
printf '#!/bin/sh\ntar -czf /var/backups/%s.tar.gz -C /srv %s\n' "$what" "$what" >"/usr/local/sbin/back-up-$what"

cd /etc/cron.d
echo "0 $hour * * * root /usr/local/sbin/back-up-$what" >backup
pick fault "mv backup backup.cron" "chmod 666 backup" "chown student backup"
$fault
