token real
token decoy
mkdir -p porch/.mat porch/hook
echo "Opens the lodge." >"porch/.mat/.key-$real"
echo "Opens the bicycle shed." >"porch/hook/key-$decoy"
touch porch/boots porch/umbrella porch/.mat/dust
key spare ".key-$real"
