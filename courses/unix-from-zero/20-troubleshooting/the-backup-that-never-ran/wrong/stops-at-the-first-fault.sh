sudo chmod +x "/usr/local/sbin/back-up-$what"
