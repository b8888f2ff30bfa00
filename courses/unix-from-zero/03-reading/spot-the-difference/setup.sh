number lost 10 60
number moved 70 130
number bought 140 190
id=1000
for ((i = 0; i < 200; i++)); do
  number step 1 40
  pick thing lantern compass chart barometer foghorn sextant
  line="M-$((id += step)) $thing"
  if ((i != bought)); then echo "$line, gallery" >>spring.txt; fi
  case $i in
    "$lost") key missing "M-$id" ;;
    "$moved") echo "$line, cellar" >>autumn.txt ;;
    *) echo "$line, gallery" >>autumn.txt ;;
  esac
done
