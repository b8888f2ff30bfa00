git clone "server:/srv/git/edition-$edition.git" cookbook
