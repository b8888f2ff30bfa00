programme() {
  for ((hour = 9; hour <= 18; hour++)); do
    pick event "Sheepdog trials" "Brass band" "Tug of war" "Jam tasting" "Falconry"
    case $((hour % 3)) in
      0) echo "$hour:00 $event, $1 (queue at the $1 gate)" ;;
      1) echo "$hour:00 $event, $1" ;;
      2) echo "$hour:00 $event, Main Ring" ;;
    esac
  done
}
# Each subshell starts from the same point in the random sequence.
(programme "$old") >programme.txt
(programme "$new") | key revised
