cd /etc/cron.d
[[ -e backup ]] || sudo mv backup.cron backup
sudo chown root backup
sudo chmod 644 backup
sudo chmod +x "/usr/local/sbin/back-up-$what"
