/* Cutting the classes into bands, so that a rank can train many pairs from few rows.
 *
 * A tile is two bands, and the machines between them. There are two bands for each rank if the
 * classes allow, so a tile has about as many rows as a shard. */
#ifndef WOLFE_TRAIN_BANDS_H
#define WOLFE_TRAIN_BANDS_H

#include "train/training_set.h"

typedef struct bands {
    int64_t count;
    int32_t *of_class;
    int64_t *starts, *rows; /* band b has rows[starts[b]] up to rows[starts[b + 1]], rising */
} bands;

/* For the rows of all ranks, whose classes these are. */
wolfe_status wolfe_cut_bands(const class_table *classes, int64_t rows, int ranks, arena *owner,
                             bands *cut);

/* Tiles are numbered below the square of the count. A band's own pairs go with the next band. */
int64_t wolfe_tile_of(const bands *cut, const machine *sides);

/* Lists a tile's rows, rising, and returns how many. */
int64_t wolfe_tile_rows(const bands *cut, int64_t tile, int64_t *rows);

#endif
