mkdir card "$album"
number shot 1000 8000
for ((i = 0; i < 24; i++)); do echo "picture $((++shot))" >"card/img$shot.$kind"; done
rest=("img$shot.$kind.txt" "$kind-settings.ini" "clip$shot.mov")
for name in "${rest[@]}"; do echo "not a picture" >"card/$name"; done
printf '%s\n' "${rest[@]}" | key rest
