sudo dpkg -i /srv/parcels/*.deb
sudo rm "/usr/bin/$tool"
