/* What the cache needs of other ranks. */
#ifndef WOLFE_CACHE_SHARING_H
#define WOLFE_CACHE_SHARING_H

#include "cache/cache.h"

/* Numbers the rows through the ranks in order. */
wolfe_status wolfe_number_rows(kernel_cache *cache);

/* The points of these rows, on rank `to` or EVERY_RANK, valid until the next call. */
wolfe_status wolfe_fetch_points(kernel_cache *cache, wolfe_scalar scalar, row_list rows, int to,
                                selection *found);

/* A rank's columns of some rows of a block. */
typedef struct panel {
    row_list all;     /* the block's columns */
    row_list columns; /* those that are its own */
    void **rows;      /* laid out as for wolfe_gram_block */
} panel;

wolfe_status wolfe_panel_open(kernel_cache *cache, wolfe_scalar scalar, row_list all,
                              int64_t height, panel *own);

/* Puts the first rows of the ranks' panels side by side, in the leader's `strip`. */
wolfe_status wolfe_panel_deliver(kernel_cache *cache, wolfe_scalar scalar, panel own,
                                 int64_t height, void *const *strip);

/* wolfe_cache_accumulate_mirrored, for shards. */
wolfe_status wolfe_mirror_shards(kernel_cache *cache, row_list all, selection members,
                                 const double *weights, int64_t *head, double *sums);

#endif
