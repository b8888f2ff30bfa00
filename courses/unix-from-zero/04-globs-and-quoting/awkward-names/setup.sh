mkdir inbox
cd inbox
number words 300 900
echo "Front page, $words words." >"$story.txt"
echo "Index of old issues." >old
echo "Superseded." >"old $story.txt"
echo "Pictures by the picture desk." >"photo credits.txt"
touch "./-$story.tmp"
