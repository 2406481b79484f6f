/* The kernel matrix of one problem, as the solver sees it: blocks and weighted sums of rows.
 *
 * Rows are kept when computing them costs more than reading them back: in float if that is safe,
 * and otherwise in double. Values of the other precision are computed afresh.
 *
 * If the points are sharded, so are the columns: a rank computes and keeps K[any row][its own]. The
 * columns of a request are then its own, counted from 0, and the rows are those of the whole
 * matrix, counted through the ranks, in a list that all give alike. All keep the same rows, so all
 * miss the same, and only for a miss does a point travel. */
#ifndef WOLFE_CACHE_CACHE_H
#define WOLFE_CACHE_CACHE_H

#include "base/arithmetic.h"
#include "cache/row_store.h"
#include "kernel/gram.h"
#include "kernel/guests.h"

/* Some rows, or columns, of the matrix. */
typedef struct row_list {
    const int32_t *at;
    int64_t count;
} row_list;

typedef struct kernel_cache {
    arena memory;
    gram engine;
    const frame *coordinates;
    const points *placed;
    int64_t budget;
    double value_costs[2]; /* by precision */

    row_list point_of; /* own row i is point point_of.at[i] */
    bool keeps_rows;
    wolfe_scalar kept; /* their precision */
    bool is_whole;     /* all are kept, in double, and serve either precision */
    int64_t filled;    /* how many of a whole matrix's columns are done */
    row_store store;
    scratch row_points, column_points, sums, stored, held, admitted, computed;

    team *ranks;
    int64_t first_row, row_count; /* own row 0 in the whole matrix, and its rows */
    int64_t widest;               /* the most rows that a rank owns */
    guest_room room;
    scratch rank_starts, invited, gains, pooled, arrivals, panel, panel_rows;
} kernel_cache;

/* The cache must be closed even if this fails. */
wolfe_status wolfe_cache_open(kernel_cache *cache, const frame *coordinates, const points *placed,
                              int64_t budget, int threads);
void wolfe_cache_close(kernel_cache *cache);

/* Starts on the matrix of these points. The list is borrowed. */
wolfe_status wolfe_cache_select(kernel_cache *cache, row_list point_of);

/* A whole matrix serves nothing until all of it is filled. This does about `count` more columns. */
wolfe_status wolfe_cache_fill(kernel_cache *cache, int64_t count);

static inline int64_t unfilled_columns(const kernel_cache *cache) {
    return cache->is_whole ? cache->point_of.count - cache->filled : 0;
}

/* The extra vector keeps a column from falling in one set of the processor's cache. */
static inline size_t padded_row_bytes(int64_t columns, wolfe_scalar scalar) {
    return (size_t)(round_up(columns, ROW_PADDING) + MAX_LANES) * scalar_size(scalar);
}

/* block[i][j] = K[rows[i]][columns[j]], laid out as for wolfe_gram_block. The ranks have
 * `all_columns` between them. */
wolfe_status wolfe_cache_panel(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                               row_list columns, int64_t all_columns, void *const *block);

/* The same for K[rows[i]][rows[j]], on the leader. */
wolfe_status wolfe_cache_block(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                               void *const *block);

/* Replaces a rank's own rows, and their weights, with every rank's: valid until the next call. */
wolfe_status wolfe_cache_pool(kernel_cache *cache, row_list *rows, const double **weights);

/* sums[j] += sum over i of weights[i] K[rows[i]][columns[j]]. The ranks have `all_columns`. */
wolfe_status wolfe_cache_accumulate(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                                    const double *weights, row_list columns, int64_t all_columns,
                                    double *sums);

/* Whether wolfe_cache_accumulate_mirrored is allowed, and faster than reading rows back. */
static inline bool may_mirror(const kernel_cache *cache) {
    return !cache->placed->in[WOLFE_DOUBLE].external &&
           !(cache->keeps_rows && cache->kept == WOLFE_DOUBLE);
}

/* See wolfe_gram_accumulate_mirrored. The rows are a rank's own. The head is given for all ranks
 * together, and comes back as the number of its own that were done. */
wolfe_status wolfe_cache_accumulate_mirrored(kernel_cache *cache, row_list all,
                                             const double *weights, int64_t *head, double *sums);

/* Of an own row: see points.h. */
static inline double row_sensitivity(const kernel_cache *cache, int32_t row) {
    return cache->placed->sensitivity[cache->point_of.at[row]];
}

/* About how long one value takes to compute, in nanoseconds. */
static inline double value_cost(const kernel_cache *cache, wolfe_scalar scalar) {
    return cache->value_costs[scalar];
}

#endif
