sed -i -e "s/FIRST_CAR 1$/FIRST_CAR $car/" -e 's/strlen(name)/& + 1/' -e '/free(/d' \
  -e '/takes/a\    free(rider->name);\n    free(rider->ticket);\n    free(rider);' queue.c
