token real
mkdir -p porch/.mat porch/hook
echo "Opens the lodge." >"porch/.mat/.key-$real"
for door in shed gate cellar attic garage pantry office coal-hole; do
  token decoy
  echo "Opens the $door." >"porch/hook/key-$decoy"
done
touch porch/boots porch/umbrella porch/.mat/dust
key spare ".key-$real"
