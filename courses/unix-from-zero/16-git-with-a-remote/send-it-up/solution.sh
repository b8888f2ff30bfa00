git remote add origin "server:/srv/git/house-$house.git"
git push -u origin main
