sudo useradd -s /bin/bash "$joiner"
sudo usermod -L "$leaver"
