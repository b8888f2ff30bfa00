sed -i -e "s/FIRST_CAR 1$/FIRST_CAR $car/" -e 's/strlen(name)/& + 1/' queue.c
