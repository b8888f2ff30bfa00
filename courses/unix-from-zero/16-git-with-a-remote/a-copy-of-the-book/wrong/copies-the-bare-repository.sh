rsync -a "server:/srv/git/edition-$edition.git/" cookbook
