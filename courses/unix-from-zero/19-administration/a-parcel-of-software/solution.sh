sudo dpkg -i /srv/parcels/*.deb
sudo dpkg -r "$(dpkg -S "/usr/bin/$tool" | cut -d: -f1)"
