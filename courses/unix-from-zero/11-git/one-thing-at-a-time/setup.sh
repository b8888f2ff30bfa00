git init -q play
cd play
sample scenes 4 attic garden station kitchen harbour ballroom cellar
for scene in "${scenes[@]}"; do echo "Scene: the $scene. Enter the Inspector." >"$scene.txt"; done
git add .
git commit -qm "Write the first draft"
git tag first-draft
echo "The Inspector picks up the $prop." >>"${scenes[0]}.txt"
echo "Something clever goes here." | tee -a "${scenes[1]}.txt" >>"${scenes[2]}.txt"
key ready "${scenes[0]}.txt"
printf 'play/%s.txt\n' "${scenes[@]:1}" | key unfinished
