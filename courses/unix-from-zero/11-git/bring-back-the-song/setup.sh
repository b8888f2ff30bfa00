git init -q play
cd play
save() { git add -A && git commit -qm "$1"; }
sample rhymes 4 "${WORDS[@]}"
echo "Act 1." >script.txt
echo "Oh, the ${rhymes[0]} and the ${rhymes[1]}," >"$song.txt"
save "Write act 1, with a song"
echo "and the ${rhymes[2]} by the ${rhymes[3]}." >>"$song.txt"
save "Add a second verse"
key lyrics <"$song.txt"
rm "$song.txt"
save "Shorten the evening"
for act in 2 3; do
  echo "Act $act." >>script.txt
  save "Write act $act"
done
