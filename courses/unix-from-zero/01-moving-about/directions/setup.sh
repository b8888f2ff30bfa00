mkdir -p "campus/square/$number-$cafe-cafe" campus/square/fountain "campus/$building/downstairs"

# Decoys, so that a glob cannot stand in for the number.
for other in $((number - 1)) $((number + 1)); do
  mkdir "campus/square/$other-$cafe-cafe"
done
