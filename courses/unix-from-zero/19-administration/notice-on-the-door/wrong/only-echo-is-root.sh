sudo echo "Closing at $hour:00 on $day" >>/etc/motd
