useradd -m -s /bin/bash "mast$mast"
echo "mast$mast:$password" | chpasswd -c SHA512
