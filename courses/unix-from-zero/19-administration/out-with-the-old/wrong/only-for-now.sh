sudo service "$old" stop
sudo service "$new" start
