{
  sudo crontab -u loans -l
  echo "$minute $hour * * mon-fri /usr/local/bin/send-notices"
} | sudo crontab -u loans -
