gcc "-DCABINS=$cabins" -o wheel wheel.c circle.c -lm
