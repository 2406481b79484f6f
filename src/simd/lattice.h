/* Exact products of points whose coordinates are whole multiples of one step: pixels, counts,
 * rounded readings, one-hot codes. Narrow integers put more of them in a vector. */
#ifndef WOLFE_SIMD_LATTICE_H
#define WOLFE_SIMD_LATTICE_H

#include "simd/products.h"

/* Dense points: a word holds two 16-bit coordinates. */
#ifdef NATIVE_PAIR_PRODUCTS
typedef int32_t word __attribute__((may_alias));
typedef int32_t word_vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
enum { WORD_LANES = VECTOR_BYTES / sizeof(word), SLICE_WORDS = PRODUCT_VECTORS * WORD_LANES };

static void pack_pairs(selection columns, word *panel) {
    pack_slices(columns, columns.points->multiples, pair_count(columns.points), sizeof(word),
                SLICE_WORDS, panel);
}

INLINE void multiply_pairs(const word *const *rows, int64_t pairs, const word_vector *slice,
                           word_vector (*products)[PANEL_WIDTH / WORD_LANES], int first) {
    word_vector sums[PRODUCT_ROWS][PRODUCT_VECTORS] = {0};
    for (int64_t k = 0; k < pairs; k++, slice += PRODUCT_VECTORS) {
        UNROLL for (int i = 0; i < PRODUCT_ROWS; i++) {
            const word_vector x = rows[i][k] - (word_vector){0};
            UNROLL for (int v = 0; v < PRODUCT_VECTORS; v++) {
                sums[i][v] += (word_vector)NATIVE_PAIR_PRODUCTS(x, slice[v]);
                IN_REGISTER(sums[i][v]);
            }
        }
    }
    UNROLL for (int i = 0; i < PRODUCT_ROWS; i++) {
        UNROLL for (int v = 0; v < PRODUCT_VECTORS; v++) {
            products[i][first + v] = sums[i][v];
        }
    }
}

static void pair_products(selection rows, const word_vector *panel, panel_row *tile) {
    const int64_t pairs = pair_count(rows.points);
    const real unit = (real)square(rows.points->step);
    for (int64_t first = 0; first < rows.count; first += PRODUCT_ROWS) {
        const word *points[PRODUCT_ROWS];
        word_vector products[PRODUCT_ROWS][PANEL_WIDTH / WORD_LANES];
        for (int i = 0; i < PRODUCT_ROWS; i++)
            points[i] = (const word *)rows.points->multiples +
                        rows.index[smaller(first + i, rows.count - 1)] * pairs;
        for (int v = 0; v < PANEL_WIDTH / WORD_LANES; v += PRODUCT_VECTORS)
            multiply_pairs(points, pairs, panel + v * pairs, products, v);
        for (int k = 0; k < PRODUCT_ROWS * PANEL_WIDTH; k++)
            ((real *)(tile + first))[k] = unit * (real)((const word *)products)[k];
    }
}
#endif

/* Sparse points: a product is the number of shared entries, counted in one byte per column. Byte b
 * of the lanes of vector v stands for the panel's vector v sizeof(real) + b. */
enum { BYTE_VECTORS = PANEL_VECTORS / sizeof(real) };
typedef real_bits byte_row[BYTE_VECTORS][LANES];

static void pack_flags(selection columns, byte_row *panel) {
    const point_set *points = columns.points;
    memset(panel, 0, (size_t)points->dimension * sizeof *panel);
    for (int64_t j = 0; j < columns.count; j++) {
        const size_t place = (size_t)j / LANES, lane = (size_t)j % LANES;
        const real_bits flag = (real_bits)1 << (place % sizeof(real) * 8);
        const int64_t end = points->offsets[columns.index[j] + 1];
        for (int64_t k = points->offsets[columns.index[j]]; k < end; k++)
            panel[points->indices[k]][place / sizeof(real)][lane] |= flag;
    }
}

static void flag_products(selection rows, const bit_vector *panel, panel_row *tile) {
    const int64_t *offsets = rows.points->offsets;
    const int32_t *indices = rows.points->indices;
    const real unit = (real)square(rows.points->step);
    for (int64_t i = 0; i < rows.count; i++) {
        bit_vector shared[BYTE_VECTORS] = {0};
        const int64_t end = offsets[rows.index[i] + 1];
        for (int64_t k = offsets[rows.index[i]]; k < end; k++) {
            UNROLL for (int v = 0; v < BYTE_VECTORS; v++) {
                shared[v] += panel[(int64_t)indices[k] * BYTE_VECTORS + v];
            }
        }
        UNROLL for (size_t v = 0; v < PANEL_VECTORS; v++) {
            const real_bits shift = (real_bits)(v % sizeof(real) * 8);
            tile[i][v] = unit * vector_of_counts(shared[v / sizeof(real)] >> shift & UINT8_MAX);
        }
    }
}

#endif
