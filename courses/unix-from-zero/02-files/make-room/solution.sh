mkdir -p "surveys/$river/$year/photos" "surveys/$river/$year/samples"
