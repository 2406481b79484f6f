/* Points that the ranks lend each other. */
#include "kernel/guests.h"

#include "kernel/external.h"

wolfe_status wolfe_place_guests(const frame *coordinates, contribution part, int to, int threads,
                                arena *owner, points *guests) {
    frame visited = *coordinates;
    if (coordinates->map.kind ==
        WOLFE_PRECOMPUTED) { /* each host has its own values for a serial */
        TRY(wolfe_gather_serials(&coordinates->source, part, to, owner, &visited.source));
        return wolfe_external_source(&visited, true, owner, guests);
    }
    wolfe_matrix rows;
    TRY(wolfe_gather_rows(ranks_of(&coordinates->source), &coordinates->source, part, to, owner,
                          &rows));
    return wolfe_points_of_rows(coordinates, &rows, 0, rows.rows, threads, owner, guests);
}

wolfe_status wolfe_fetch_point(const frame *coordinates, const points *placed, int64_t number,
                               arena *owner, selection *found) {
    int32_t *index = NEW(owner, int32_t, 1);
    points *guest = NEW(owner, points, 1);
    if (!index || !guest)
        return WOLFE_ERROR_MEMORY;
    const bool sharded = coordinates->source.shard;
    *index = sharded ? 0 : (int32_t)number;
    *found = (selection){&(sharded ? guest : placed)->in[WOLFE_DOUBLE], index, 1};
    if (!sharded)
        return WOLFE_OK;
    contribution part;
    TRY(wolfe_find_own_rows(&coordinates->source, &number, 1, owner, &part));
    return wolfe_place_guests(coordinates, part, EVERY_RANK, 1, owner, guest);
}
