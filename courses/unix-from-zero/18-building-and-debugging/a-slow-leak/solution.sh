sed -i -e 's/strlen(name)/& + 1/' -e '/free(/d' \
  -e '/takes/a\    free(rider->name);\n    free(rider->ticket);\n    free(rider);' queue.c
