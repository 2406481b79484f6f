/* Putting a working set's block together on the leader. */
#include "cache/sharing.h"

#include <string.h>

/* A block goes to the leader in strips, so that it needs room for only one more. */
enum { STRIP_BYTES = 8 << 20 };

/* The least to compute that repays sending it to the leader. */
static const double SEND_COST = 0.8;

/* A rank's columns of some rows of a block. */
typedef struct panel {
    row_list all;     /* the block's columns */
    row_list columns; /* those that are its own */
    void **rows;      /* laid out as for wolfe_gram_block */
} panel;

static wolfe_status open_panel(kernel_cache *cache, wolfe_scalar scalar, row_list all,
                               int64_t height, panel *own) {
    void **rows = SCRATCH(&cache->memory, &cache->panel_rows, void *, height + all.count);
    if (!rows)
        return WOLFE_ERROR_MEMORY;
    int32_t *columns = (int32_t *)(rows + height);
    *own = (panel){all, {columns, 0}, rows};
    for (int64_t k = 0; k < all.count; k++)
        if (is_own_row(cache, all.at[k]))
            columns[own->columns.count++] = (int32_t)(all.at[k] - cache->first_row);
    const size_t row_bytes = padded_row_bytes(own->columns.count, scalar);
    char *values = wolfe_scratch(&cache->memory, &cache->panel, height, row_bytes);
    for (int64_t i = 0; values && i < height; i++)
        rows[i] = values + (size_t)i * row_bytes;
    return values ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

/* One rank's panel, as the leader has it. Its own rows are owned[0] up to owned[1]. */
typedef struct arrived_panel {
    const int64_t *owned;
    const char *values;
    size_t row_bytes;
} arrived_panel;

/* Copies it to the places of its columns, a run of them at a time. */
static void insert_panel(arrived_panel part, row_list all, size_t size, int64_t height,
                         void *const *strip) {
    for (int64_t first = 0, end = 0; first < all.count; first = end + 1) {
        for (end = first;
             end < all.count && all.at[end] >= part.owned[0] && all.at[end] < part.owned[1];)
            end++;
        const size_t bytes = (size_t)(end - first) * size;
        for (int64_t i = 0; bytes > 0 && i < height; i++)
            memcpy((char *)strip[i] + (size_t)first * size,
                   part.values + (size_t)i * part.row_bytes, bytes);
        part.values += bytes;
    }
}

/* Puts the first rows of the ranks' panels side by side, in the leader's block from row `top`. */
static wolfe_status deliver_panel(kernel_cache *cache, wolfe_scalar scalar, panel own,
                                  int64_t height, void *const *block, int64_t top) {
    team *ranks = cache->ranks;
    const size_t size = scalar_size(scalar), row_bytes = (size_t)own.columns.count * size;
    char *values = own.rows[0];
    for (int64_t i = 1; !is_leader(ranks) && i < height; i++)
        memmove(values + (size_t)i * row_bytes, own.rows[i], row_bytes);
    gathered others;
    TRY(wolfe_team_gather(ranks, values, is_leader(ranks) ? 0 : height * own.columns.count, size,
                          LEADER, &cache->memory, &cache->arrivals, &others));
    const int64_t *owned = cache->rank_starts.memory, *starts = ranks->starts;
    for (int rank = 0; is_leader(ranks) && rank < team_size(ranks); rank++) {
        const arrived_panel part =
            rank == LEADER
                ? (arrived_panel){owned, values, padded_row_bytes(own.columns.count, scalar)}
                : (arrived_panel){owned + rank, (const char *)others.items + starts[rank],
                                  (size_t)((starts[rank + 1] - starts[rank]) / height)};
        insert_panel(part, own.all, size, height, block + top);
    }
    return WOLFE_OK;
}

static wolfe_status leave_block_to_leader(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                                          void *const *block) {
    selection found;
    TRY(wolfe_fetch_points(cache, scalar, rows, LEADER, &found));
    return wolfe_gram_block(&cache->engine, scalar, found, found, block);
}

wolfe_status wolfe_cache_block(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                               void *const *block) {
    if (!cache->ranks)
        return wolfe_cache_panel(cache, scalar, rows, rows, rows.count, block);
    if (value_cost(cache, scalar) < SEND_COST * (double)scalar_size(scalar) / sizeof(float) &&
        !is_external(cache->engine.map.kind))
        return leave_block_to_leader(cache, scalar, rows, block);
    const int64_t strips =
        divide_up(rows.count * rows.count * (int64_t)scalar_size(scalar), STRIP_BYTES);
    const int64_t height = divide_up(rows.count, strips);
    panel own;
    TRY(open_panel(cache, scalar, rows, height, &own));
    for (int64_t top = 0; top < rows.count; top += height) {
        const row_list strip = {rows.at + top, smaller(height, rows.count - top)};
        TRY(wolfe_cache_panel(cache, scalar, strip, own.columns, rows.count, own.rows));
        TRY(deliver_panel(cache, scalar, own, strip.count, block, top));
    }
    return WOLFE_OK;
}
