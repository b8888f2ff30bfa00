echo "Welcome to the town library" >/etc/motd
