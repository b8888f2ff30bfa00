tar -cf "$series.tar.gz" "$series"
