echo "$minute $hour * * 1-5 /usr/local/bin/send-notices" | sudo crontab -u loans -
