sudo usermod -aG sudo "$helper"
