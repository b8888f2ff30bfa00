git init -q verses
cd verses
echo 'Over the hill' > poem.txt
git add poem.txt
git commit -qm 'Begin the poem'
echo 'and down to the sea,' >> poem.txt
git commit -qam 'Add the sea'
