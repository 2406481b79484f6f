/* The fused tile: products become kernel values, and those a weighted sum, without leaving L1. */
#ifndef WOLFE_SIMD_TILE_H
#define WOLFE_SIMD_TILE_H

#include "simd/elementary.h"
#include "simd/inverted.h"
#include "simd/lattice.h"

/* One panel of a job's columns, with what has been summed for them so far. */
typedef struct panel_state {
    int64_t first;
    selection columns;
    panel_row bias, weights;
    double sums[PANEL_WIDTH];
} panel_state;

INLINE selection part_of(selection whole, int64_t first, int64_t most) {
    return (selection){whole.points, whole.index + first, smaller(most, whole.count - first)};
}

INLINE void add_in_double(const vector *partial, double *sums, int64_t count) {
    for (int64_t j = 0; j < count; j++)
        sums[j] += ((const real *)partial)[j];
}

INLINE void apply_kernel(wolfe_kernel kind, int degree, vector *bunch) {
    if (kind == WOLFE_RBF)
        bunch_exp2(bunch);
    else if (kind == WOLFE_POLYNOMIAL)
        bunch_power(bunch, degree);
    else if (kind == WOLFE_SIGMOID)
        bunch_tanh(bunch);
}

typedef enum tile_use { STORE, SUM_ROWS, SUM_BOTH_WAYS } tile_use;

INLINE void consume_tile_as(wolfe_kernel kind, bool biased, tile_use use, const gram_job *job,
                            int64_t first_row, int64_t row_count, const real *products,
                            int64_t stride, panel_state *panel) {
    const real *row_bias = job->rows.points->bias;
    const int degree = job->map.degree;
    const bool store = use == STORE;
    panel_row partial;
    clear_vectors(partial, PANEL_VECTORS);
    for (int64_t i = first_row; i < first_row + row_count; i++, products += stride) {
        const real offset = biased ? row_bias[job->rows.index[i]] : (real)job->map.coef0;
        const real weight = store ? 0 : (real)job->weights[i];
        vector *out = store ? (vector *)((real *)job->block[i] + panel->first) : NULL;
        vector along = {0};
        UNROLL for (int at = 0; at < PANEL_VECTORS; at += BUNCH) {
            vector bunch[BUNCH];
            EACH(v) bunch[v] = ((const vector *)products)[at + v];
            if (biased)
                EACH(v) bunch[v] += offset + panel->bias[at + v];
            else if (kind != WOLFE_LINEAR)
                EACH(v) bunch[v] += offset;
            apply_kernel(kind, degree, bunch);
            if (store)
                EACH(v) out[at + v] = bunch[v];
            else
                EACH(v) partial[at + v] += weight * bunch[v];
            if (use == SUM_BOTH_WAYS)
                EACH(v) along += panel->weights[at + v] * bunch[v];
        }
        if (use == SUM_BOTH_WAYS)
            job->row_sums[i] += lane_sum(along);
    }
    if (!store)
        add_in_double(partial, panel->sums, PANEL_WIDTH);
}

/* Turns up to TILE_ROWS rows of products into kernel values, and stores or sums them. */
static void consume_tile(const gram_job *job, int64_t first_row, int64_t row_count,
                         const real *products, int64_t stride, panel_state *panel) {
#define CONSUME_AS(kind, biased, use)                                                              \
    consume_tile_as(kind, biased, use, job, first_row, row_count, products, stride, panel)
#define CONSUME_FOR_USE(kind, biased)                                                              \
    (job->block                         ? CONSUME_AS(kind, biased, STORE)                          \
     : REAL_BITS == 64 && job->row_sums ? CONSUME_AS(kind, biased, SUM_BOTH_WAYS)                  \
                                        : CONSUME_AS(kind, biased, SUM_ROWS))
#define CONSUME(kind)                                                                              \
    case kind:                                                                                     \
        (kind) == WOLFE_RBF || job->map.biased ? CONSUME_FOR_USE(kind, true)                       \
                                               : CONSUME_FOR_USE(kind, false);                     \
        break
    switch (job->map.kind) {
        CONSUME(WOLFE_LINEAR);
        CONSUME(WOLFE_POLYNOMIAL);
        CONSUME(WOLFE_RBF);
        CONSUME(WOLFE_SIGMOID);
    default: /* an external kernel has no products */
        break;
    }
#undef CONSUME
#undef CONSUME_FOR_USE
#undef CONSUME_AS
}

static void open_panel(const gram_job *job, int64_t first, panel_state *panel) {
    panel->first = first;
    panel->columns = part_of(job->columns, first, PANEL_WIDTH);
    clear_vectors(panel->bias, PANEL_VECTORS);
    clear_vectors(panel->weights, PANEL_VECTORS);
    clear_vectors((vector *)panel->sums, PANEL_WIDTH * sizeof(double) / VECTOR_BYTES);
    const real *bias = job->columns.points->bias;
    for (int64_t j = 0; j < panel->columns.count; j++)
        ((real *)panel->bias)[j] = bias[panel->columns.index[j]];
    for (int64_t j = 0; job->row_sums && j < panel->columns.count; j++)
        ((real *)panel->weights)[j] = (real)job->column_weights[first + j];
}

static void close_panel(const gram_job *job, const panel_state *panel) {
    for (int64_t j = 0; !job->block && j < panel->columns.count; j++)
        job->sums[panel->first + j] += panel->sums[j];
}

typedef enum panel_form { DENSE, SPARSE, PAIRS, FLAGS, UNPACKED } panel_form;

static panel_form pack_panel(const gram_job *job, selection columns, void *packed) {
    const bool sparse = columns.points->offsets;
    if (sparse && job->map.direct)
        return UNPACKED;
#ifdef NATIVE_PAIR_PRODUCTS
    if (!sparse && on_lattice(job))
        return pack_pairs(columns, packed), PAIRS;
#endif
    if (!sparse)
        return pack_dense(columns, packed), DENSE;
    if (on_lattice(job))
        return pack_flags(columns, packed), FLAGS;
    return pack_sparse(columns, packed), SPARSE;
}

static void gram_panel(const gram_job *job, int64_t first, void *packed) {
    panel_state panel;
    open_panel(job, first, &panel);
    const panel_form form = pack_panel(job, panel.columns, packed);
    for (int64_t i = 0; i < job->rows.count; i += TILE_ROWS) {
        const selection rows = part_of(job->rows, i, TILE_ROWS);
        panel_row tile[TILE_ROWS];
        if (form == DENSE)
            dense_products(&job->map, rows, packed, tile);
        else if (form == SPARSE)
            sparse_products(rows, packed, tile);
#ifdef NATIVE_PAIR_PRODUCTS
        else if (form == PAIRS)
            pair_products(rows, packed, tile);
#endif
        else if (form == FLAGS)
            flag_products(rows, packed, tile);
        else
            sparse_distances((real)job->map.distance_factor, rows, panel.columns, tile);
        consume_tile(job, i, rows.count, (const real *)tile, PANEL_WIDTH, &panel);
    }
    close_panel(job, &panel);
}

static void gram_from_products(const gram_job *job, int64_t first_row, int64_t row_count,
                               int64_t first, int64_t count, const void *products, int64_t stride) {
    for (int64_t j = 0; j < count; j += PANEL_WIDTH) {
        panel_state panel;
        open_panel(job, first + j, &panel);
        for (int64_t i = 0; i < row_count; i += TILE_ROWS)
            consume_tile(job, first_row + i, smaller(TILE_ROWS, row_count - i),
                         (const real *)products + i * stride + j, stride, &panel);
        close_panel(job, &panel);
    }
}

static void gram_indexed(const gram_job *job, int64_t first, int64_t count, inverted_index *index) {
    const selection columns = part_of(job->columns, first, count);
    plan_index(columns, index);
    for (int64_t i = 0, width = 0; i < job->rows.count; i += TILE_ROWS) {
        const selection rows = part_of(job->rows, i, TILE_ROWS);
        for (; width < (job->lower_only ? smaller(i + TILE_ROWS, count) : count);
             width += PANEL_WIDTH)
            index_panel(columns, width, index);
        indexed_products(rows, index, width, index->products);
        gram_from_products(job, i, rows.count, first, smaller(width, count), index->products,
                           width);
    }
    clear_index(index);
}

static void combine_rows(void *const *rows, const double *weights, int64_t row_count, int64_t first,
                         int64_t count, double *sums) {
    enum { STREAMS = TILE_ROWS / 2 }; /* as many as the prefetcher follows */
    for (int64_t top = 0; top < row_count; top += STREAMS) {
        for (int64_t j = 0; j < count; j += PANEL_WIDTH) {
            panel_row partial;
            clear_vectors(partial, PANEL_VECTORS);
            for (int64_t i = top; i < smaller(top + STREAMS, row_count); i++) {
                const vector *row = (const vector *)((const real *)rows[i] + first + j);
                UNROLL for (int v = 0; v < PANEL_VECTORS; v++) {
                    partial[v] += (real)weights[i] * row[v];
                }
            }
            add_in_double(partial, sums + j, smaller(PANEL_WIDTH, count - j));
        }
    }
}

#endif
