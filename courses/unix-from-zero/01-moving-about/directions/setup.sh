mkdir -p "campus/square/$number-$cafe-cafe" campus/square/fountain "campus/$building/downstairs"
