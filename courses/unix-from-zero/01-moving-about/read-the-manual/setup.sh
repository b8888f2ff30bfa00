mkdir pictures
cd pictures
time=1700000000
for ((i = 0; i < 24; i++)); do
  token name
  number gap 90000 400000
  number size 100 9000
  printf '%*s' "$size" '' >"sky-$name.raw"
  touch -d "@$((time += gap))" "sky-$name.raw"
done
key latest "sky-$name.raw"
