find recorder -name '*.trace' -delete -size "+${limit}k"
