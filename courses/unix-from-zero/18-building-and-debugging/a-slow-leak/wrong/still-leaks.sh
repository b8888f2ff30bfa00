sed -i 's/strlen(name)/& + 1/' queue.c
