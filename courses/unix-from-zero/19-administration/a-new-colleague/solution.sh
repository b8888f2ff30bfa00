sudo useradd -m -s /bin/bash "$joiner"
sudo usermod -L "$leaver"
