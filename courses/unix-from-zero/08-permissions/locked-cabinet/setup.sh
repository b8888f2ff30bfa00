mkdir -p "$cabinet/$drawer/old"
sample pets 3 "${WORDS[@]}"
echo "Nothing broken." | tee "$cabinet/${pets[0]}.txt" "$cabinet/$drawer/${pets[1]}.txt" >"$cabinet/$drawer/old/${pets[2]}.txt"
find "$cabinet" -depth -exec chmod 600 {} \;
mkdir -m 600 sealed
