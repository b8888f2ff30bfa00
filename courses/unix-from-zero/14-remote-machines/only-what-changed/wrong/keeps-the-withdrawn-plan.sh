rsync -a --exclude "*.$bulky" "season-$season/" server:plans/
