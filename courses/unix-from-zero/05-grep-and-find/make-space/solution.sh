find recorder -name '*.trace' -size "+${limit}k" -delete
