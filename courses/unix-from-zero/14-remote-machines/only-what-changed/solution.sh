rsync -a --delete --exclude "*.$bulky" "season-$season/" server:plans/
