/* Blocks of the Gram matrix K[rows, columns], on threads: by the fused tile, by BLAS for wide dense
 * points, or from the caller. Each result is the same for any number of threads. */
#ifndef WOLFE_KERNEL_GRAM_H
#define WOLFE_KERNEL_GRAM_H

#include "kernel/points.h"

typedef struct gram {
    arena memory;
    const simd_table *simd;
    kernel_map map;
    int threads;
    struct gram_worker *workers;
} gram;

/* The gram must be closed even if this fails. */
wolfe_status wolfe_gram_open(gram *engine, const kernel_map *map, int threads);
void wolfe_gram_close(gram *engine);

/* The selections' points are of precision `scalar`, as is the block, whose rows are aligned and
 * have room for the columns rounded up to ROW_PADDING. An external kernel is always in double. */
wolfe_status wolfe_gram_block(gram *engine, wolfe_scalar scalar, selection rows, selection columns,
                              void *const *block);

/* sums[j] += sum over i of weights[i] K[i][j]. */
wolfe_status wolfe_gram_accumulate(gram *engine, wolfe_scalar scalar, selection rows,
                                   const double *weights, selection columns, double *sums);

/* About how long one kernel value of these points takes on one core, in nanoseconds. */
double wolfe_gram_value_cost(const point_set *set, wolfe_scalar scalar);

#endif
