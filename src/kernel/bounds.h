/* Each point's bias, and the bounds on its kernel values and their rounding. */
#ifndef WOLFE_KERNEL_BOUNDS_H
#define WOLFE_KERNEL_BOUNDS_H

#include "kernel/points.h"

/* What placing a row found: the squared lengths inside and outside the frame, and its non-zeros. */
typedef struct row_size {
    double inside, outside;
    int64_t nonzeros;
} row_size;

/* What the kernel function and a tile's sum add to a sensitivity, per unit of magnitude. */
enum { SUMMING_ROUNDOFFS = TILE_ROWS + 12 };

/* Sets the bias, magnitude and sensitivity of the point that has these entries. */
void wolfe_describe_point(const frame *coordinates, matrix_row entries, row_size size,
                          points *placed, int64_t point);

bool wolfe_float_is_safe(const kernel_map *map, const points *placed, team *ranks);

#endif
