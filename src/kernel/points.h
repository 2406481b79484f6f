/* Rows placed in a frame, in double and in float, with bounds on their kernel values' rounding. */
#ifndef WOLFE_KERNEL_POINTS_H
#define WOLFE_KERNEL_POINTS_H

#include "kernel/frame.h"

#include <float.h>

typedef struct points {
    point_set in[2]; /* by wolfe_scalar; the two share their sparse structure */

    /* |K(i, j)| <= magnitude[i] + magnitude[j], and its error in a tile's weighted sum is at most
     * unit_roundoff(precision) (sensitivity[i] + sensitivity[j]) per unit of weight. For RBF the
     * error is also within that times K(i, j), plus LEAST_FLOAT_RBF. */
    double *magnitude, *sensitivity;
    bool float_is_safe; /* no float overflows, and errors stay well below the values */

    const double *offset; /* the frame's t if the kernel must see it; otherwise NULL */
} points;

/* Twice the least RBF value that float gives; and the most by which a true value exceeds float's.
 */
static const double LEAST_FLOAT_RBF = 0x1p-59, RBF_SIZE_MARGIN = 1.02;

static inline double unit_roundoff(wolfe_scalar scalar) {
    return scalar == WOLFE_FLOAT ? FLT_EPSILON / 2 : DBL_EPSILON / 2;
}

/* Places the frame's own rows, unless the kernel is external. An RBF frame goes direct if even
 * double would cancel too much. */
wolfe_status wolfe_points_of_source(frame *coordinates, int threads, arena *owner, points *placed);

/* Places rows [first, first + count) of any matrix. Unscaled entries outside the frame's features
 * count toward the RBF distance. Refuses NaN and infinity. */
wolfe_status wolfe_points_of_rows(const frame *coordinates, const wolfe_matrix *rows, int64_t first,
                                  int64_t count, int threads, arena *owner, points *placed);

static inline double mean_entries(const point_set *set) {
    return set->offsets && set->count > 0 ? (double)set->offsets[set->count] / (double)set->count
                                          : (double)set->dimension;
}

/* One point in double, as a row of features. */
static inline matrix_row point_of(const points *placed, int64_t point) {
    const point_set *set = &placed->in[WOLFE_DOUBLE];
    const double *values = set->values;
    if (!set->offsets)
        return (matrix_row){set->dimension, values + point * set->dimension, WOLFE_DOUBLE, 1, NULL};
    const int64_t start = set->offsets[point];
    return (matrix_row){set->offsets[point + 1] - start, values + start, WOLFE_DOUBLE, 1,
                        set->indices + start};
}

#endif
