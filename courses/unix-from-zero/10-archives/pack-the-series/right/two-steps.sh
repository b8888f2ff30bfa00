tar -cf "$series.tar" "./$series/"
gzip "$series.tar"
