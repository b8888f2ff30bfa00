mkdir -p "campus/square/cafe-$cafe" campus/square/fountain "campus/$building/downstairs"
