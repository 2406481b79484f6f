/* The kernel matrix of one problem, as the solver sees it: blocks and weighted sums of rows.
 *
 * Rows are kept when computing them costs more than reading them back: in float if that is safe,
 * and otherwise in double. Values of the other precision are computed afresh. */
#ifndef WOLFE_CACHE_CACHE_H
#define WOLFE_CACHE_CACHE_H

#include "cache/row_store.h"
#include "kernel/gram.h"

/* Some rows, or columns, of the matrix. */
typedef struct row_list {
    const int32_t *at;
    int64_t count;
} row_list;

typedef struct kernel_cache {
    arena memory;
    gram engine;
    const points *placed;
    int64_t budget;

    row_list point_of; /* row i of the matrix is point point_of.at[i] */
    bool keeps_rows;
    wolfe_scalar kept; /* their precision */
    bool is_whole;     /* all are kept, in double, and serve either precision */
    int64_t filled;    /* how many of a whole matrix's columns are done */
    row_store store;
    scratch column_points, sums, stored, held, admitted, computed;
} kernel_cache;

/* The cache must be closed even if this fails. */
wolfe_status wolfe_cache_open(kernel_cache *cache, const kernel_map *map, const points *placed,
                              int64_t budget, int threads);
void wolfe_cache_close(kernel_cache *cache);

/* Starts on the matrix of these points. The list is borrowed. */
wolfe_status wolfe_cache_select(kernel_cache *cache, row_list point_of);

/* A whole matrix serves nothing until all of it is filled. This does about `count` more columns. */
wolfe_status wolfe_cache_fill(kernel_cache *cache, int64_t count);

static inline int64_t unfilled_columns(const kernel_cache *cache) {
    return cache->is_whole ? cache->point_of.count - cache->filled : 0;
}

/* block[i][j] = K[rows[i]][rows[j]], laid out as for wolfe_gram_block. */
wolfe_status wolfe_cache_block(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                               void *const *block);

/* sums[j] += sum over i of weights[i] K[rows[i]][columns[j]]. */
wolfe_status wolfe_cache_accumulate(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                                    const double *weights, row_list columns, double *sums);

/* Whether wolfe_cache_accumulate_mirrored is allowed, and faster than reading rows back. */
static inline bool may_mirror(const kernel_cache *cache) {
    return !cache->placed->in[WOLFE_DOUBLE].external &&
           !(cache->keeps_rows && cache->kept == WOLFE_DOUBLE);
}

/* See wolfe_gram_accumulate_mirrored. */
wolfe_status wolfe_cache_accumulate_mirrored(kernel_cache *cache, row_list all,
                                             const double *weights, int64_t *head, double *sums);

/* See points.h. */
static inline double row_sensitivity(const kernel_cache *cache, int32_t row) {
    return cache->placed->sensitivity[cache->point_of.at[row]];
}

/* About how long one value takes to compute, in nanoseconds. */
static inline double value_cost(const kernel_cache *cache, wolfe_scalar scalar) {
    return wolfe_gram_value_cost(&cache->engine.map, &cache->placed->in[scalar], scalar);
}

#endif
