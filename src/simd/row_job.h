/* What the loop for one point's kernel values reads. */
#ifndef WOLFE_SIMD_ROW_JOB_H
#define WOLFE_SIMD_ROW_JOB_H

#include "simd/simd.h"

enum { STRIP_WIDTH = 32 };

/* A set of points, feature by feature. Each STRIP_WIDTH points make a strip, whose line 0 holds
 * their biases, or zeros if the kernel has none, and whose other lines each hold a feature.
 *
 * Sparse points have lines for their common features, and a list for each of the rest. Otherwise
 * either feature k is line k + 1, or there is only line 0 and the caller finds the products. */
typedef struct feature_index {
    int64_t count, line_count;
    void *strips;

    /* NULL unless there are lists. */
    int32_t *lines;   /* by feature; 0 for one that is listed */
    int64_t *offsets; /* by feature, into the next two */
    int32_t *members;
    void *values;
} feature_index;

/* kernel[j] = K(point of `from`, point j of the set). Every buffer is aligned, and `kernel` and
 * `products` are padded to STRIP_WIDTH. */
typedef struct row_job {
    const kernel_map *map;
    const feature_index *set;
    const point_set *from;
    int64_t point;
    double *kernel;
    void *products; /* scratch, unless they are the caller's to find */
    void *factors;  /* these two are scratch, with a value for each line */
    int32_t *lines;
} row_job;

#endif
