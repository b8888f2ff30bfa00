find recorder -type f -size "+${limit}k" -delete
