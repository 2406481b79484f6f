/* Seeded random numbers. The state is any 64-bit integer. */
#ifndef WOLFE_TESTS_RANDOM_H
#define WOLFE_TESTS_RANDOM_H

#include <stdint.h>

uint64_t random_bits(uint64_t *state);
double random_uniform(uint64_t *state); /* in [0, 1) */
double random_normal(uint64_t *state);
int64_t random_below(uint64_t *state, int64_t limit);

#endif
