/* Telling one callback kernel from another by its values. */
#include "kernel/probe.h"

#include "base/arithmetic.h"
#include "base/hash.h"
#include "kernel/external.h"

enum { PROBED_ROWS = 16 };

wolfe_status wolfe_hash_callback(const wolfe_matrix *rows, const wolfe_options *options,
                                 arena *owner, uint64_t *hash) {
    const int64_t count = smaller(rows_in_all(rows), PROBED_ROWS);
    int64_t numbers[PROBED_ROWS];
    int32_t counting[PROBED_ROWS], room[2 * PROBED_ROWS];
    for (int32_t k = 0; k < count; k++) {
        numbers[k] = k * rows_in_all(rows) / count;
        counting[k] = k;
    }
    contribution part;
    TRY(wolfe_find_own_rows(rows, numbers, count, owner, &part));
    for (int64_t k = 0; k < part.count; k++)
        TRY(wolfe_matrix_check_row(rows, part.rows[k]));
    frame sample = {0};
    points placed;
    wolfe_frame_set_kernel(&sample, options);
    TRY(wolfe_gather_rows(ranks_of(rows), rows, part, LEADER, owner, &sample.source));
    TRY(wolfe_external_source(&sample, false, owner, &placed));
    const selection all = {&placed.in[WOLFE_DOUBLE], counting, sample.source.rows};
    double values[PROBED_ROWS * PROBED_ROWS] = {0};
    if (all.count > 0)
        TRY(wolfe_external_values(&sample.map, all, all, room, values));
    *hash = hash_bytes(*hash, values, (size_t)(all.count * all.count) * sizeof *values);
    wolfe_team_broadcast(ranks_of(rows), hash, sizeof *hash, LEADER);
    return WOLFE_OK;
}
