/* A map of each feature that sends `low` to `lower` and `high` to `upper`, as svm-scale's does:
 *
 *     z = lower + (upper - lower) (x - low) / (high - low).
 *
 * Every kind of scaling has this form. A feature that is not listed has z = 0. */
#ifndef WOLFE_DATA_SCALER_H
#define WOLFE_DATA_SCALER_H

#include "data/matrix.h"

typedef struct scaler {
    double lower, upper;
    int64_t count;
    int32_t *indices; /* as LIBSVM text writes them, rising: see first_index() */
    double *low, *high;
} scaler;

/* z for the k-th listed feature. */
static inline double scaled_value(const scaler *map, int64_t k, double x) {
    return map->lower +
           (map->upper - map->lower) * ((x - map->low[k]) / (map->high[k] - map->low[k]));
}

/* dz / dx. */
static inline double scaled_slope(const scaler *map, int64_t k) {
    return (map->upper - map->lower) / (map->high[k] - map->low[k]);
}

/* With room for `count` features, and a range of -1 to 1; NULL if memory runs out. */
scaler *wolfe_scaler_new(arena *owner, int64_t count);
scaler *wolfe_scaler_copy(const scaler *source, arena *owner);

/* Checks that the k-th feature's slope is positive and finite. */
wolfe_status wolfe_scaler_check(const scaler *map, int64_t k);

#endif
