for house in tropical desert alpine temperate wetland; do
  number heat 5 38
  number damp 10 95
  echo "$house: $heat C, $damp% humidity"
done >.sensors
grep "^$zone" .sensors | key forecast
