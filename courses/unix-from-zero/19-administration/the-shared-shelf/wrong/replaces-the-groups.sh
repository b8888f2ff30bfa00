sudo groupadd "$team"
sudo usermod -G "$team" "$person"
sudo chgrp "$team" "/srv/$team"
sudo chmod 2770 "/srv/$team"
