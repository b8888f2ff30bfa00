tar -xf backup.tar.gz "studio/$lost.txt"
