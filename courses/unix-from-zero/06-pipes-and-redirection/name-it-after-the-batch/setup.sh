mkdir shop-$shop
number batch 10000 99999
number water 55 80
echo "$batch" >.mixer
echo "$dough: flour 100, water $water, salt 2" >"$dough.txt"
key batch "$batch"
