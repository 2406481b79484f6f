/* A clock that never runs backwards. */
#include "base/clock.h"

#include <time.h>

double wolfe_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void wolfe_nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL);
}
