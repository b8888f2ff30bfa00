echo "Closing at $hour:00 on $day" | sudo tee -a /etc/motd
