/* Blocks of the Gram matrix K[rows, columns], on threads: each by the route that suits its points.
 * Each result is the same for any number of threads. */
#ifndef WOLFE_KERNEL_GRAM_H
#define WOLFE_KERNEL_GRAM_H

#include "kernel/points.h"

typedef struct gram {
    arena memory;
    const simd_table *simd;
    kernel_map map;
    int threads;
    struct gram_worker *workers;
    scratch row_sums;
} gram;

/* The gram must be closed even if this fails. */
wolfe_status wolfe_gram_open(gram *engine, const kernel_map *map, int threads);
void wolfe_gram_close(gram *engine);

/* The selections' points are of precision `scalar`, as is the block, whose rows are aligned and
 * have room for the columns rounded up to ROW_PADDING. An external kernel is always in double. */
wolfe_status wolfe_gram_block(gram *engine, wolfe_scalar scalar, selection rows, selection columns,
                              void *const *block);

/* The block K[all, all] in double, from half of its values. Each call does about `count` columns
 * more, from `done`, which starts at 0. The block is ready when that reaches their number. */
wolfe_status wolfe_gram_whole(gram *engine, selection all, void *const *block, int64_t count,
                              int64_t *done);

/* sums[j] += sum over i of weights[i] K[i][j]. */
wolfe_status wolfe_gram_accumulate(gram *engine, wolfe_scalar scalar, selection rows,
                                   const double *weights, selection columns, double *sums);

/* The same in double for K[all, all], but only the terms whose row or column is among the first
 * `head`, which it may raise. K is symmetric, so each value is computed once and used twice. */
wolfe_status wolfe_gram_accumulate_mirrored(gram *engine, selection all, const double *weights,
                                            int64_t *head, double *sums);

/* wolfe_gram_accumulate in double, and from the same values
 * row_sums[i] += sum over j of K[i][j] column_weights[j]. */
wolfe_status wolfe_gram_accumulate_both_ways(gram *engine, selection rows, const double *weights,
                                             selection columns, const double *column_weights,
                                             double *sums, double *row_sums);

/* About how long one kernel value of these points takes on one core, in nanoseconds. */
double wolfe_gram_value_cost(const kernel_map *map, const point_set *set, wolfe_scalar scalar);

#endif
