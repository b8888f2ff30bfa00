for source in $(grep -l "tariff-$tariff.h" ./*.c); do
  echo "$(basename "$source" .c).o: tariff-$tariff.h"
done >>Makefile
