/* The fused tile: products become kernel values, and those a weighted sum, without leaving L1. */
#ifndef WOLFE_SIMD_TILE_H
#define WOLFE_SIMD_TILE_H

#include "simd/elementary.h"
#include "simd/products.h"

/* One panel of a job's columns, with what has been summed for them so far. */
typedef struct panel_state {
    int64_t first;
    selection columns;
    panel_row bias;
    double sums[PANEL_WIDTH];
} panel_state;

INLINE selection part_of(selection whole, int64_t first, int64_t most) {
    return (selection){whole.points, whole.index + first, smaller(most, whole.count - first)};
}

INLINE void add_in_double(const vector *partial, double *sums, int64_t count) {
    for (int64_t j = 0; j < count; j++)
        sums[j] += ((const real *)partial)[j];
}

INLINE vector kernel_value(wolfe_kernel kind, int degree, vector argument) {
    switch (kind) {
    case WOLFE_RBF:
        return vector_exp2(argument);
    case WOLFE_POLYNOMIAL:
        return vector_power(argument, degree);
    case WOLFE_SIGMOID:
        return vector_tanh(argument);
    default:
        return argument;
    }
}

INLINE void consume_tile_as(wolfe_kernel kind, bool biased, bool store, const gram_job *job,
                            int64_t first_row, int64_t row_count, const real *products,
                            int64_t stride, panel_state *panel) {
    const real *row_bias = job->rows.points->bias;
    const int degree = job->map.degree;
    panel_row partial;
    clear_vectors(partial, PANEL_VECTORS);
    for (int64_t i = first_row; i < first_row + row_count; i++, products += stride) {
        const real offset = biased ? row_bias[job->rows.index[i]] : (real)job->map.coef0;
        const real weight = store ? 0 : (real)job->weights[i];
        vector *out = store ? (vector *)((real *)job->block[i] + panel->first) : NULL;
        UNROLL for (int v = 0; v < PANEL_VECTORS; v++) {
            vector argument = ((const vector *)products)[v];
            if (biased)
                argument += offset + panel->bias[v];
            else if (kind != WOLFE_LINEAR)
                argument += offset;
            const vector value = kernel_value(kind, degree, argument);
            if (store)
                out[v] = value;
            else
                partial[v] += weight * value;
        }
    }
    if (!store)
        add_in_double(partial, panel->sums, PANEL_WIDTH);
}

/* Turns up to TILE_ROWS rows of products into kernel values, and stores or sums them. */
static void consume_tile(const gram_job *job, int64_t first_row, int64_t row_count,
                         const real *products, int64_t stride, panel_state *panel) {
#define CONSUME_AS(kind, biased, store)                                                            \
    consume_tile_as(kind, biased, store, job, first_row, row_count, products, stride, panel)
#define CONSUME(kind)                                                                              \
    case kind:                                                                                     \
        if ((kind) == WOLFE_RBF || job->map.biased)                                                \
            job->block ? CONSUME_AS(kind, true, true) : CONSUME_AS(kind, true, false);             \
        else                                                                                       \
            job->block ? CONSUME_AS(kind, false, true) : CONSUME_AS(kind, false, false);           \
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
#undef CONSUME_AS
}

static void open_panel(const gram_job *job, int64_t first, panel_state *panel) {
    *panel = (panel_state){.first = first, .columns = part_of(job->columns, first, PANEL_WIDTH)};
    const real *bias = job->columns.points->bias;
    for (int64_t j = 0; j < panel->columns.count; j++)
        ((real *)panel->bias)[j] = bias[panel->columns.index[j]];
}

static void close_panel(const gram_job *job, const panel_state *panel) {
    for (int64_t j = 0; !job->block && j < panel->columns.count; j++)
        job->sums[panel->first + j] += panel->sums[j];
}

static void gram_panel(const gram_job *job, int64_t first, void *packed, int32_t *slots) {
    const bool dense = !job->columns.points->offsets;
    panel_state panel;
    open_panel(job, first, &panel);
    if (dense)
        pack_dense(panel.columns, packed);
    else
        pack_sparse(panel.columns, packed, slots);

    for (int64_t i = 0; i < job->rows.count; i += TILE_ROWS) {
        const selection rows = part_of(job->rows, i, TILE_ROWS);
        panel_row tile[TILE_ROWS];
        if (dense)
            dense_products(&job->map, rows, packed, tile);
        else if (job->map.direct)
            sparse_distances((real)job->map.distance_factor, rows, panel.columns, tile);
        else if (slots)
            sparse_products(rows, packed, slots, tile);
        else
            sparse_products(rows, packed, NULL, tile);
        consume_tile(job, i, rows.count, (const real *)tile, PANEL_WIDTH, &panel);
    }
    if (slots)
        clear_slots(panel.columns, slots);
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
