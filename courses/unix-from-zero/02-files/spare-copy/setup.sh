number interval 10 900
echo "interval=$interval" >sensor.conf
for week in 1 2 3 4; do
  mkdir -p "$site/week-$week"
  number depth 20 400
  echo "depth_cm=$depth" >"$site/week-$week/readings.txt"
done
