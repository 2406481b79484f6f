/* One point's kernel values with every point of a fixed set, on one thread and without BLAS. */
#ifndef WOLFE_KERNEL_ROW_H
#define WOLFE_KERNEL_ROW_H

#include "kernel/points.h"
#include "simd/row_job.h"

typedef struct indexed_points {
    const simd_table *simd;
    const kernel_map *map;
    const points *placed;
    feature_index in[2]; /* by wolfe_scalar; the two share their lists' structure */
} indexed_points;

/* It borrows the map and the points, whose kernel is not external. */
wolfe_status wolfe_index_points(const kernel_map *map, const points *placed, arena *owner,
                                indexed_points *indexed);

/* Whether the points were worth laying out again. If not, each is multiplied where it lies. */
static inline bool is_laid_out(const indexed_points *indexed) {
    return indexed->in[WOLFE_DOUBLE].offsets || indexed->in[WOLFE_DOUBLE].line_count > 1;
}

/* The doubles of workspace that wolfe_kernel_row needs. */
int64_t wolfe_kernel_row_space(const indexed_points *indexed);

/* Computes K(point of `from`, each indexed point) in precision `scalar`, and leaves them as doubles
 * at the start of the aligned workspace. */
void wolfe_kernel_row(const indexed_points *indexed, wolfe_scalar scalar, const point_set *from,
                      int64_t point, double *workspace);

#endif
