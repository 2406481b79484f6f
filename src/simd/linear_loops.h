/* The hot loops of the linear kernel's solver, which works in double alone. */
#ifndef WOLFE_SIMD_LINEAR_LOOPS_H
#define WOLFE_SIMD_LINEAR_LOOPS_H

#include "simd/simd.h"

/* A triangle is updated in tiles of this many rows, and its stride is a multiple of the padding. */
enum { TRIANGLE_TILE_ROWS = 4, TRIANGLE_PADDING = 16 };

/* matrix[i][j] += sum over k of weights[k] rows[k][i] rows[k][j], for first <= i < end and
 * i <= j < width, and for the other entries of their tiles. Both arrays are aligned. */
typedef struct triangle_update {
    const double *rows, *weights;
    int64_t count;
    double *matrix;
    int64_t width, stride; /* of both */
    int64_t first, end;    /* multiples of TRIANGLE_TILE_ROWS */
} triangle_update;

/* Variables that move along a line and are clipped to their bounds:
 *
 *     beta(s) = clip(unclipped - s (upper - lower) pull).
 *
 * The arrays are aligned, and padded to MAX_LANES with zeros. */
typedef struct clipped_line {
    int64_t count;
    double *unclipped, *lower, *upper, *pull;
} clipped_line;

typedef struct linear_loops {
    /* products[i] = points[i].w, and w += sum over i of weights[i] points[i]. */
    void (*dot_points)(const selection *points, const double *w, double *products);
    void (*add_points)(const selection *points, const double *weights, double *w);

    void (*update_triangle)(const triangle_update *update);

    /* The sum of (beta(0) - beta(s)) pull, and its derivative in s. */
    double (*resistance)(const clipped_line *line, double s, double *derivative);
} linear_loops;

#endif
