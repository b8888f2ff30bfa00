git init -q -b main play
cd play
pick day Thursday Friday Saturday Sunday
number price 6 30
poster() { printf '%s\n' "The Village Players" "Opens on $1" "Tickets cost $2"; }
poster Monday 5 >poster.txt
git add .
git commit -qm "Draft the poster"
git switch -qc "$branch"
poster Monday "$price" >poster.txt
git commit -qam "Raise the price"
git switch -q main
poster "$day" 5 >poster.txt
git commit -qam "Move the opening night"
poster "$day" "$price" | key poster
