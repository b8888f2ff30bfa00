#include <stdio.h>
#include <stdlib.h>

#include "circle.h"

#ifndef CABINS
#error "CABINS must be defined when this is compiled"
#endif

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: wheel RADIUS-IN-METRES\n", stderr);
        return 2;
    }
    printf("%d cabins, %.0f mm apart\n", CABINS, chord(1000 * atof(argv[1]), CABINS));
    return 0;
}
