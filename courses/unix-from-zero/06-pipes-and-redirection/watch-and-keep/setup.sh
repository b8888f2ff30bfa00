for zone in top middle bottom door; do
  number heat 180 260
  echo "$zone: $heat C"
done >.oven-sensors
key report <.oven-sensors
