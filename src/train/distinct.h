/* Equal rows with one label share their dual variables, whose bounds are the sums of theirs.
 * Rows on different ranks stay apart. */
#ifndef WOLFE_TRAIN_DISTINCT_H
#define WOLFE_TRAIN_DISTINCT_H

#include "kernel/points.h"
#include "train/classes.h"

typedef struct distinct_rows {
    /* Class k's are first[class_start[k]] up to first[class_start[k + 1]], rising: the earliest of
     * each set of equal rows. */
    int64_t *class_start;
    int32_t *first;
    double *weight; /* by earliest row: its set's; 0 for any other row */
    int32_t *next;  /* by row: the next in its set, or -1 */
} distinct_rows;

/* Leaves out rows of weight 0. `targets` is NULL except in regression, and `weights` if all are 1.
 */
wolfe_status wolfe_find_distinct(const points *placed, const class_table *classes,
                                 const double *targets, const double *weights, int threads,
                                 arena *owner, distinct_rows *distinct);

static inline int64_t distinct_in_class(const distinct_rows *distinct, int64_t k) {
    return distinct->class_start[k + 1] - distinct->class_start[k];
}

#endif
