/* What the cache needs of other ranks. */
#include "cache/sharing.h"

#include "base/arithmetic.h"

#include <string.h>

/* A mirrored sum takes this part of its rows at a time, as their own square is done whole. */
enum { MIRRORED_PARTS = 16, LEAST_MIRRORED = 128 };

typedef struct weighted_row {
    double weight;
    int64_t row;
} weighted_row;

wolfe_status wolfe_number_rows(kernel_cache *cache) {
    const int size = team_size(cache->ranks);
    int64_t *starts = SCRATCH(&cache->memory, &cache->rank_starts, int64_t, size + 1);
    if (!starts)
        return WOLFE_ERROR_MEMORY;
    const double own = (double)cache->point_of.count;
    wolfe_team_swap(cache->ranks, &own, 1);
    starts[0] = cache->widest = 0;
    for (int rank = 0; rank < size; rank++) {
        const int64_t count = (int64_t)*heard_from(cache->ranks, rank, &own);
        starts[rank + 1] = starts[rank] + count;
        cache->widest = larger(cache->widest, count);
    }
    cache->first_row = starts[own_rank(cache->ranks)];
    cache->row_count = starts[size];
    return WOLFE_OK;
}

wolfe_status wolfe_cache_pool(kernel_cache *cache, row_list *rows, const double **weights) {
    if (!cache->ranks)
        return WOLFE_OK;
    weighted_row *own = SCRATCH(&cache->memory, &cache->pooled, weighted_row, rows->count);
    if (!own)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < rows->count; k++)
        own[k] = (weighted_row){(*weights)[k], cache->first_row + rows->at[k]};
    gathered all;
    TRY(wolfe_team_gather(cache->ranks, own, rows->count, sizeof *own, EVERY_RANK, &cache->memory,
                          &cache->arrivals, &all));
    double *weight = wolfe_scratch(&cache->memory, &cache->pooled, all.count, sizeof *own);
    if (!weight)
        return WOLFE_ERROR_MEMORY;
    int32_t *row = (int32_t *)(weight + all.count);
    for (int64_t k = 0; k < all.count; k++) {
        weight[k] = ((const weighted_row *)all.items)[k].weight;
        row[k] = (int32_t)((const weighted_row *)all.items)[k].row;
    }
    *rows = (row_list){row, all.count};
    *weights = weight;
    return WOLFE_OK;
}

static wolfe_status invite_guests(kernel_cache *cache, wolfe_scalar scalar, row_list rows, int to,
                                  selection *found) {
    int64_t *own = SCRATCH(&cache->memory, &cache->invited, int64_t, 2 * rows.count);
    if (!own)
        return WOLFE_ERROR_MEMORY;
    int64_t *places = own + rows.count, count = 0;
    for (int64_t k = 0; k < rows.count; k++) {
        if (is_own_row(cache, rows.at[k])) {
            own[count] = cache->point_of.at[rows.at[k] - cache->first_row];
            places[count++] = k;
        }
    }
    return wolfe_invite_guests(cache->coordinates, cache->placed, scalar,
                               (contribution){count, own, places}, to, &cache->room, found);
}

wolfe_status wolfe_fetch_points(kernel_cache *cache, wolfe_scalar scalar, row_list rows, int to,
                                selection *found) {
    if (cache->ranks && rows.count > 0)
        return invite_guests(cache, scalar, rows, to, found);
    int32_t *index = SCRATCH(&cache->memory, &cache->row_points, int32_t, rows.count);
    if (!index)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < rows.count; k++)
        index[k] = cache->point_of.at[rows.at[k]];
    *found = (selection){&cache->placed->in[scalar], index, rows.count};
    return WOLFE_OK;
}

/* Each rank gives its share of the head. Those rows meet its own head one way, and the rest of its
 * rows both ways; what they gain there goes back to their owners. */
wolfe_status wolfe_mirror_shards(kernel_cache *cache, row_list all, selection members,
                                 const double *weights, int64_t *head, double *sums) {
    const int64_t total = team_count(cache->ranks, all.count);
    const int64_t wanted = smaller(*head, larger(total / MIRRORED_PARTS, LEAST_MIRRORED));
    *head = smaller(divide_up(wanted * all.count, larger(total, 1)), all.count);
    row_list rows = {all.at, *head};
    const double *row_weights = weights;
    selection guests;
    TRY(wolfe_cache_pool(cache, &rows, &row_weights));
    TRY(invite_guests(cache, WOLFE_DOUBLE, rows, EVERY_RANK, &guests));
    double *gains = SCRATCH(&cache->memory, &cache->gains, double, rows.count);
    if (!gains)
        return WOLFE_ERROR_MEMORY;
    memset(gains, 0, (size_t)rows.count * sizeof *gains);
    const selection first = {members.points, members.index, *head};
    const selection rest = {members.points, members.index + *head, members.count - *head};
    TRY(wolfe_gram_accumulate(&cache->engine, WOLFE_DOUBLE, guests, row_weights, first, sums));
    TRY(wolfe_gram_accumulate_both_ways(&cache->engine, guests, row_weights, rest, weights + *head,
                                        sums + *head, gains));
    wolfe_team_reduce(cache->ranks, REDUCE_SUM, gains, rows.count, 1);
    for (int64_t k = 0; k < rows.count; k++)
        if (is_own_row(cache, rows.at[k]))
            *sums++ += gains[k];
    return WOLFE_OK;
}
