sudo sed -i 's/^saets/seats/; s/^price:/price =/; s/O$/0/' /etc/box-office.conf
sudo service box-office start
until grep -q 'is open' /var/log/box-office.log; do sleep 0.02; done
