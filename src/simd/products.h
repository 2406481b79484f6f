/* Products of points: dot products, or scaled squared distances for a direct kernel map.
 *
 * A panel holds PANEL_WIDTH points feature by feature, so that one entry of another point meets all
 * of them in a few vector operations. */
#ifndef WOLFE_SIMD_PRODUCTS_H
#define WOLFE_SIMD_PRODUCTS_H

#include "base/arithmetic.h"
#include "simd/simd.h"
#include "simd/vector.h"

enum {
    PANEL_VECTORS = 8,
    PANEL_WIDTH = PANEL_VECTORS * LANES,
    PRODUCT_ROWS = 6,
    PRODUCT_WIDTH = PRODUCT_VECTORS * LANES
};

typedef vector panel_row[PANEL_VECTORS];

/* Unrolled stores: an initialiser of this size becomes a slow string instruction. */
INLINE void clear_vectors(vector *vectors, int count) {
    UNROLL for (int v = 0; v < count; v++) {
        vectors[v] = broadcast(0);
    }
}

INLINE const real *dense_point(const point_set *points, int64_t point) {
    return (const real *)points->values + point * points->dimension;
}

/* A dense panel is a run of slices, each `length` rows of `width` items of `size` bytes. A short
 * one is padded with its last point. */
INLINE void pack_slices(selection columns, const void *items, int64_t length, size_t size,
                        int64_t width, void *panel) {
    enum { TOGETHER = 4 };
    for (int64_t j = 0; j < PANEL_WIDTH; j += TOGETHER) {
        const char *points[TOGETHER];
        for (int p = 0; p < TOGETHER; p++)
            points[p] = (const char *)items +
                        columns.index[smaller(j + p, columns.count - 1)] * length * size;
        char *restrict slice = (char *)panel + ((j - j % width) * length + j % width) * size;
        for (int64_t k = 0; k < length; k++) {
            UNROLL for (int p = 0; p < TOGETHER; p++) {
                memcpy(slice + (k * width + p) * size, points[p] + k * size, size);
            }
        }
    }
}

static void pack_dense(selection columns, real *panel) {
    pack_slices(columns, columns.points->values, columns.points->dimension, sizeof(real),
                PRODUCT_WIDTH, panel);
}

INLINE void multiply_slice(const real *const *rows, int64_t dimension, const vector *slice,
                           bool direct, real factor, panel_row *tile, int first) {
    vector sums[PRODUCT_ROWS][PRODUCT_VECTORS];
    UNROLL for (int i = 0; i < PRODUCT_ROWS; i++) {
        clear_vectors(sums[i], PRODUCT_VECTORS);
    }
    for (int64_t k = 0; k < dimension; k++, slice += PRODUCT_VECTORS) {
        UNROLL for (int i = 0; i < PRODUCT_ROWS; i++) {
            const vector x = broadcast(rows[i][k]);
            UNROLL for (int v = 0; v < PRODUCT_VECTORS; v++) {
                sums[i][v] += direct ? (x - slice[v]) * (x - slice[v]) : x * slice[v];
            }
        }
    }
    UNROLL for (int i = 0; i < PRODUCT_ROWS; i++) {
        UNROLL for (int v = 0; v < PRODUCT_VECTORS; v++) {
            tile[i][first + v] = factor * sums[i][v];
        }
    }
}

static void dense_products(const kernel_map *map, selection rows, const vector *panel,
                           panel_row *tile) {
    const int64_t dimension = rows.points->dimension;
    for (int64_t first = 0; first < rows.count; first += PRODUCT_ROWS) {
        const real *points[PRODUCT_ROWS];
        for (int i = 0; i < PRODUCT_ROWS; i++)
            points[i] = dense_point(rows.points, rows.index[smaller(first + i, rows.count - 1)]);
        for (int v = 0; v < PANEL_VECTORS; v += PRODUCT_VECTORS) {
            const vector *slice = panel + v * dimension;
            if (map->direct)
                multiply_slice(points, dimension, slice, true, (real)map->distance_factor,
                               tile + first, v);
            else
                multiply_slice(points, dimension, slice, false, 1, tile + first, v);
        }
    }
}

/* A sparse panel has a row for every feature. */
static void pack_sparse(selection columns, panel_row *panel) {
    const point_set *points = columns.points;
    memset(panel, 0, (size_t)points->dimension * sizeof *panel);
    for (int64_t j = 0; j < columns.count; j++) {
        const int64_t end = points->offsets[columns.index[j] + 1];
        for (int64_t k = points->offsets[columns.index[j]]; k < end; k++)
            ((real *)panel[points->indices[k]])[j] = ((const real *)points->values)[k];
    }
}

/* The sum of the panel's rows[k], times values[k], for first <= k < end. */
INLINE void multiply_entries(const real *values, const int32_t *rows, int64_t first, int64_t end,
                             panel_row *panel, vector *products) {
    panel_row sums;
    clear_vectors(sums, PANEL_VECTORS);
    for (int64_t k = first; k < end; k++) {
        UNROLL for (int v = 0; v < PANEL_VECTORS; v++) {
            sums[v] += values[k] * panel[rows[k]][v];
        }
    }
    UNROLL for (int v = 0; v < PANEL_VECTORS; v++) {
        products[v] = sums[v];
    }
}

static void sparse_products(selection rows, panel_row *panel, panel_row *tile) {
    const point_set *points = rows.points;
    for (int64_t i = 0; i < rows.count; i++)
        multiply_entries(points->values, points->indices, points->offsets[rows.index[i]],
                         points->offsets[rows.index[i] + 1], panel, tile[i]);
}

/* |x - y|^2 of two sparse points, by merging their entries. */
static real sparse_distance(const point_set *a, int64_t i, const point_set *b, int64_t j) {
    const real *x = a->values, *y = b->values;
    int64_t p = a->offsets[i], q = b->offsets[j];
    real sum = 0;
    while (p < a->offsets[i + 1] || q < b->offsets[j + 1]) {
        const int32_t in_a = p < a->offsets[i + 1] ? a->indices[p] : INT32_MAX;
        const int32_t in_b = q < b->offsets[j + 1] ? b->indices[q] : INT32_MAX;
        const real difference = (in_a <= in_b ? x[p++] : 0) - (in_b <= in_a ? y[q++] : 0);
        sum += difference * difference;
    }
    return sum;
}

static void sparse_distances(real factor, selection rows, selection columns, panel_row *tile) {
    memset(tile, 0, (size_t)rows.count * sizeof *tile);
    for (int64_t i = 0; i < rows.count; i++)
        for (int64_t j = 0; j < columns.count; j++)
            ((real *)tile[i])[j] = factor * sparse_distance(rows.points, rows.index[i],
                                                            columns.points, columns.index[j]);
}

INLINE vector product_terms(const real *x, const real *y, bool direct) {
    const vector a = load_unaligned(x), b = load_unaligned(y);
    return direct ? (a - b) * (a - b) : a * b;
}

INLINE real dense_product(const real *x, const real *y, int64_t dimension, bool direct) {
    enum { CHAINS = 4, STRIDE = CHAINS * LANES };
    vector sums[CHAINS];
    clear_vectors(sums, CHAINS);
    int64_t k = 0;
    for (; k + STRIDE <= dimension; k += STRIDE) {
        UNROLL for (int64_t v = 0; v < CHAINS; v++) {
            sums[v] += product_terms(x + k + v * LANES, y + k + v * LANES, direct);
        }
    }
    for (; k + LANES <= dimension; k += LANES)
        sums[0] += product_terms(x + k, y + k, direct);
    real sum = lane_sum(sums[0] + sums[1] + (sums[2] + sums[3]));
    for (; k < dimension; k++)
        sum += direct ? (x[k] - y[k]) * (x[k] - y[k]) : x[k] * y[k];
    return sum;
}

static void products_with_point(const kernel_map *map, const point_set *from, int64_t point,
                                const point_set *set, void *result) {
    real *products = result;
    const real factor = (real)map->distance_factor;
    if (set->offsets) {
        for (int64_t j = 0; j < set->count; j++)
            products[j] = factor * sparse_distance(from, point, set, j);
    } else {
        const real *x = dense_point(from, point);
        for (int64_t j = 0; j < set->count; j++)
            products[j] = map->direct
                              ? factor * dense_product(x, dense_point(set, j), set->dimension, true)
                              : dense_product(x, dense_point(set, j), set->dimension, false);
    }
}

#endif
