mkdir -p "surveys/$river/$year"
touch "surveys/$river/$year/photos" "surveys/$river/$year/samples"
