#include <stdio.h>

int main(void) {
    puts("Roll up, roll up!");
    return 0;
}
