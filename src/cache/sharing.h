/* What the cache needs of other ranks. */
#ifndef WOLFE_CACHE_SHARING_H
#define WOLFE_CACHE_SHARING_H

#include "cache/cache.h"

/* Numbers the rows through the ranks in order. */
wolfe_status wolfe_number_rows(kernel_cache *cache);

static inline bool is_own_row(const kernel_cache *cache, int32_t row) {
    return row >= cache->first_row && row < cache->first_row + cache->point_of.count;
}

/* The points of these rows, on rank `to` or EVERY_RANK, valid until the next call. */
wolfe_status wolfe_fetch_points(kernel_cache *cache, wolfe_scalar scalar, row_list rows, int to,
                                selection *found);

/* wolfe_cache_accumulate_mirrored, for shards. */
wolfe_status wolfe_mirror_shards(kernel_cache *cache, row_list all, selection members,
                                 const double *weights, int64_t *head, double *sums);

#endif
