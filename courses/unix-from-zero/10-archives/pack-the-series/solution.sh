tar -czf "$series.tar.gz" "$series"
