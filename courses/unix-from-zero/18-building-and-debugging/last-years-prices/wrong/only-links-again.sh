echo "till: tariff-$tariff.h" >>Makefile
