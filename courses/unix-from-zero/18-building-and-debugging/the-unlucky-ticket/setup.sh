number first 100000 99999999
cat >tombola.c <<END
#include <stdio.h>

#define FIRST_TICKET $first

struct prize {
    const char *name;
    int value;
};

static const struct prize sweets = {"sweets", 1}, bear = {"bear", 8};

static const struct prize *prize_for(long ticket) {
    if (ticket % 500 < 450) return &sweets;
    if (ticket % 500 < 499) return &bear;
    return NULL;
}

static int value_of(const struct prize *prize) {
    return prize->value;
}

static int draw(long ticket) {
    return value_of(prize_for(ticket));
}

int main(void) {
    long next = FIRST_TICKET, total = 0;
    for (int i = 0; i < 100000; i++) {
        next = next * 16807 % 2147483647;
        total += draw(next);
    }
    printf("The prizes are worth %ld.\n", total);
    return 0;
}
END
next=$((first * 16807 % 2147483647))
while ((next % 500 != 499)); do next=$((next * 16807 % 2147483647)); done
key ticket "$next"
