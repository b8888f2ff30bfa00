tar -czf "$series.tar.gz" -C "$series" .
