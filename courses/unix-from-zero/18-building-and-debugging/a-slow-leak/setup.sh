pick lost 'rider->name' 'rider->ticket' rider
grep -vF "free($lost);" >queue.c <<END
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_CAR 1

struct rider {
    char *name;
    char *ticket;
};

static struct rider *admit(const char *name, int car) {
    struct rider *rider = malloc(sizeof *rider);
    rider->name = malloc(strlen(name));
    strcpy(rider->name, name);
    rider->ticket = malloc(20);
    snprintf(rider->ticket, 20, "car %d", car);
    return rider;
}

static void send_off(struct rider *rider) {
    printf("%s takes %s\n", rider->name, rider->ticket);
    free(rider->name);
    free(rider->ticket);
    free(rider);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) send_off(admit(argv[i], FIRST_CAR + i - 1));
    return 0;
}
END
