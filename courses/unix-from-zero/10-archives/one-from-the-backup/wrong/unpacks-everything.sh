tar -xf backup.tar.gz
