gcc "-DCABINS=$cabins" -c -o wheel wheel.c
