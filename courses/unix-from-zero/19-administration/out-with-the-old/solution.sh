sudo systemctl disable --now "$old"
sudo update-rc.d "$new" enable
sudo service "$new" start
until [[ -s /var/log/$new.log ]]; do sleep 0.02; done
