sudo chmod 666 /etc/motd
echo "Closing at $hour:00 on $day" >>/etc/motd
