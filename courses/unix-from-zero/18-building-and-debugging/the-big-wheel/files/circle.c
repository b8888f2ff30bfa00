#include <math.h>

#include "circle.h"

double chord(double radius, int points) {
    return 2 * radius * sin(M_PI / points);
}
