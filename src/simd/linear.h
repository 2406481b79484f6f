/* The loops of linear_loops.h for one instruction set. */
#ifndef WOLFE_SIMD_LINEAR_H
#define WOLFE_SIMD_LINEAR_H

#include "simd/linear_loops.h"
#include "simd/vector.h"

#if REAL_BITS == 64

enum { TRIANGLE_VECTORS = 2, TRIANGLE_TILE_COLUMNS = TRIANGLE_VECTORS * LANES };
_Static_assert(TRIANGLE_PADDING % TRIANGLE_TILE_COLUMNS == 0, "padding fits the tiles");

INLINE double dense_dot(const double *x, int64_t count, const double *w) {
    vector even = {0}, odd = {0};
    int64_t k = 0;
    for (; k + LANES + LANES <= count; k += LANES + LANES) {
        even += load_unaligned(x + k) * load_unaligned(w + k);
        odd += load_unaligned(x + k + LANES) * load_unaligned(w + k + LANES);
    }
    if (k + LANES <= count) {
        even += load_unaligned(x + k) * load_unaligned(w + k);
        k += LANES;
    }
    double sum = k > 0 ? lane_sum(even + odd) : 0;
    for (int lane = 0; lane < LANES - 1 && k + lane < count; lane++)
        sum += x[k + lane] * w[k + lane];
    return sum;
}

INLINE double sparse_dot(const double *x, const int32_t *features, int64_t count, const double *w) {
    double even = 0, odd = 0;
    for (; count >= 2; count -= 2, x += 2, features += 2) {
        even += x[0] * w[features[0]];
        odd += x[1] * w[features[1]];
    }
    return even + odd + (count > 0 ? x[0] * w[features[0]] : 0);
}

/* The processor sees no pattern in short rows with gaps between them. */
INLINE void prefetch_dense(const selection *points, int64_t i) {
    enum { AHEAD = 12, LINES = 3, LINE_BYTES = 64 };
    const point_set *set = points->points;
    const int64_t later = points->index[i + AHEAD < points->count ? i + AHEAD : i];
    const char *row = (const char *)((const double *)set->values + later * set->dimension);
    for (int64_t line = 0; line < LINES && line * 8 < set->dimension; line++)
        __builtin_prefetch(row + line * LINE_BYTES);
}

static void dot_points(const selection *points, const double *w, double *products) {
    const point_set set = *points->points;
    const double *values = set.values;
    for (int64_t i = 0; i < points->count; i++) {
        const int64_t point = points->index[i];
        if (set.offsets) {
            const int64_t start = set.offsets[point];
            products[i] =
                sparse_dot(values + start, set.indices + start, set.offsets[point + 1] - start, w);
        } else {
            prefetch_dense(points, i);
            products[i] = dense_dot(values + point * set.dimension, set.dimension, w);
        }
    }
}

static void add_points(const selection *points, const double *weights, double *restrict w) {
    const point_set set = *points->points;
    const double *values = set.values;
    for (int64_t i = 0; i < points->count; i++) {
        const int64_t point = points->index[i];
        const double weight = weights[i];
        if (set.offsets) {
            for (int64_t k = set.offsets[point]; k < set.offsets[point + 1]; k++)
                w[set.indices[k]] += weight * values[k];
        } else {
            prefetch_dense(points, i);
            for (int64_t k = 0; k < set.dimension; k++)
                w[k] += weight * values[point * set.dimension + k];
        }
    }
}

INLINE void update_triangle_tile(const triangle_update *update, int64_t i, int64_t j) {
    vector sums[TRIANGLE_TILE_ROWS][TRIANGLE_VECTORS] = {0};
    for (int64_t k = 0; k < update->count; k++) {
        const double *row = update->rows + k * update->stride;
        UNROLL for (int v = 0; v < TRIANGLE_VECTORS; v++) {
            const vector weighted = ((const vector *)(row + j))[v] * update->weights[k];
            UNROLL for (int r = 0; r < TRIANGLE_TILE_ROWS; r++) {
                sums[r][v] += row[i + r] * weighted;
            }
        }
    }
    UNROLL for (int r = 0; r < TRIANGLE_TILE_ROWS; r++) {
        UNROLL for (int v = 0; v < TRIANGLE_VECTORS; v++) {
            ((vector *)(update->matrix + (i + r) * update->stride + j))[v] += sums[r][v];
        }
    }
}

static void update_triangle(const triangle_update *update) {
    for (int64_t i = update->first; i < update->end; i += TRIANGLE_TILE_ROWS)
        for (int64_t j = i - i % TRIANGLE_TILE_COLUMNS; j < update->width;
             j += TRIANGLE_TILE_COLUMNS)
            update_triangle_tile(update, i, j);
}

INLINE vector clip_vector(vector x, vector lower, vector upper) {
    return -vector_max(-vector_max(x, lower), -upper);
}

static double resistance(const clipped_line *line, double s, double *derivative) {
    vector sum = {0}, slope = {0};
    for (int64_t i = 0; i < line->count; i += LANES) {
        const vector lower = *(vector *)(line->lower + i), upper = *(vector *)(line->upper + i);
        const vector start = *(vector *)(line->unclipped + i), pull = *(vector *)(line->pull + i);
        const vector speed = (upper - lower) * pull, end = start - s * speed;
        const vector clipped = clip_vector(end, lower, upper);
        sum += (clip_vector(start, lower, upper) - clipped) * pull;
        slope += (vector)((bit_vector)(clipped == end) & (bit_vector)(speed * pull));
    }
    *derivative = lane_sum(slope);
    return lane_sum(sum);
}

static const linear_loops LINEAR_LOOPS = {dot_points, add_points, update_triangle, resistance};

#endif
#endif
