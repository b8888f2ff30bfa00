sudo sed -i '/^saets/d; /^price:/d; /O$/d' /etc/box-office.conf
sudo service box-office start
