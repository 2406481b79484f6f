/* Small sorted sets of reals. */
#ifndef WOLFE_BASE_SORTED_H
#define WOLFE_BASE_SORTED_H

#include <stdint.h>
#include <string.h>

/* The first position whose value is not below this one. */
static inline int64_t sorted_position(const double *values, int64_t count, double value) {
    int64_t low = 0;
    for (int64_t span = count; span > 0; span /= 2)
        low += values[low + span / 2] < value ? span - span / 2 : 0;
    return low;
}

/* Adds the value unless it is there. The array has room for it. */
static inline void insert_sorted(double *values, int64_t *count, double value) {
    const int64_t at = sorted_position(values, *count, value);
    if (at < *count && values[at] == value)
        return;
    memmove(values + at + 1, values + at, (size_t)((*count)++ - at) * sizeof value);
    values[at] = value;
}

#endif
