git init -q play
cd play
number week 1 20
echo "Act 1." >script.txt
echo "two hours of sound" >"rehearsal-$week.$ending"
git add .
git commit -qm "Add the script"
echo "three hours of sound" >"rehearsal-$((week + 1)).$ending"
