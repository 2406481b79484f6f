/* Kernels whose values the caller supplies, in a matrix or through a callback.
 *
 * A point has one coordinate, its name: a precomputed kernel's serial, or the number of its row. */
#ifndef WOLFE_KERNEL_EXTERNAL_H
#define WOLFE_KERNEL_EXTERNAL_H

#include "data/shard.h"
#include "kernel/points.h"

typedef struct external_rows {
    wolfe_matrix matrix; /* point i is row first + i */
    int64_t first;
    double value_cost; /* as wolfe_gram_value_cost */

    /* Of a precomputed kernel. */
    enum {
        BY_SERIAL, /* a row has a value for each training row */
        SYMMETRIC, /* the same, and K[i][j] is K[j][i] exactly */
        BY_SUPPORT /* a row has a value for each support vector */
    } layout;
} external_rows;

/* Places the frame's own rows: those of a problem or, with `is_model`, a model's support vectors.
 */
wolfe_status wolfe_external_source(const frame *coordinates, bool is_model, arena *owner,
                                   points *placed);

/* As wolfe_points_of_rows, for a model's frame. */
wolfe_status wolfe_external_rows(const frame *coordinates, const wolfe_matrix *rows, int64_t first,
                                 int64_t count, arena *owner, points *placed);

/* values[i * columns.count + j] = K[rows[i]][columns[j]], each of them finite. `numbers` has room
 * for both selections. A precomputed model's support vectors hold no values, so cannot be columns.
 */
wolfe_status wolfe_external_values(const kernel_map *map, selection rows, selection columns,
                                   int32_t *numbers, double *values);

/* The support vectors for these rows of a precomputed kernel, or all if NULL: as in LIBSVM,
 * `0:serial` alone. */
wolfe_status wolfe_copy_serials(const wolfe_matrix *source, const int64_t *rows, int64_t count,
                                arena *owner, wolfe_matrix *copy);

/* The same for a list of a shard's rows, as wolfe_gather_rows. */
wolfe_status wolfe_gather_serials(const wolfe_matrix *source, contribution part, int to,
                                  arena *owner, wolfe_matrix *list);

#endif
