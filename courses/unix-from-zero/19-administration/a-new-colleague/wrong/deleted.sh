sudo useradd -m -s /bin/bash "$joiner"
sudo userdel "$leaver"
