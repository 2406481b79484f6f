/* One point's kernel values with a whole set, which is laid out by feature. */
#ifndef WOLFE_SIMD_ROW_H
#define WOLFE_SIMD_ROW_H

#include "simd/row_job.h"
#include "simd/tile.h"

enum { STRIP_VECTORS = STRIP_WIDTH / LANES };

/* Adds the products over the listed features, and notes the others. Returns how many those are. */
static int64_t scatter_listed(const row_job *job, real *restrict products) {
    const feature_index *set = job->set;
    const point_set *from = job->from;
    const int64_t first = from->offsets[job->point], end = from->offsets[job->point + 1];
    const real *restrict values = set->values;
    const int32_t *restrict members = set->members;
    int64_t striped = 0;
    memset(products, 0, (size_t)round_up(set->count, STRIP_WIDTH) * sizeof *products);
    for (int64_t k = first; k < end; k++) {
        const int32_t feature = from->indices[k];
        const real x = ((const real *)from->values)[k];
        if (set->lines[feature] > 0) {
            job->lines[striped] = set->lines[feature];
            ((real *)job->factors)[striped++] = x;
        }
        const int64_t last = set->offsets[feature + 1];
        _Pragma("GCC unroll 4") for (int64_t e = set->offsets[feature]; e < last; e++) {
            products[members[e]] += x * values[e];
        }
    }
    return striped;
}

/* Adds x[k] times line lines[k] of the strip or, with no list, line k + 1. */
INLINE void multiply_strip(const vector *strip, const real *x, const int32_t *lines, int64_t count,
                           bool direct, vector *sums) {
    for (int64_t k = 0; k < count; k++) {
        const vector *line = strip + (lines ? lines[k] : k + 1) * STRIP_VECTORS;
        UNROLL for (int v = 0; v < STRIP_VECTORS; v++) {
            sums[v] += direct ? (x[k] - line[v]) * (x[k] - line[v]) : x[k] * line[v];
        }
    }
}

INLINE void kernel_row_as(wolfe_kernel kind, const row_job *job) {
    typedef double wide_vector __attribute__((vector_size(LANES * sizeof(double)), aligned(8)));
    const feature_index *set = job->set;
    const kernel_map map = *job->map;
    const bool striped = !set->offsets && set->line_count > 1;
    const real *x = set->offsets ? job->factors : dense_point(job->from, striped ? job->point : 0);
    const int64_t count = set->offsets ? scatter_listed(job, job->products) : set->line_count - 1;
    const real offset = map.biased             ? ((const real *)job->from->bias)[job->point]
                        : kind == WOLFE_LINEAR ? 0
                                               : (real)map.coef0;
    const vector *strip = set->strips, *products = job->products;
    for (int64_t j = 0; j < set->count; j += STRIP_WIDTH) {
        vector sums[STRIP_VECTORS];
        UNROLL for (int v = 0; v < STRIP_VECTORS; v++) {
            sums[v] = striped ? broadcast(0) : products[j / LANES + v];
        }
        if (!striped) {
            multiply_strip(strip, x, job->lines, count, false, sums);
        } else if (kind != WOLFE_RBF || !map.direct) {
            multiply_strip(strip, x, NULL, count, false, sums);
        } else {
            multiply_strip(strip, x, NULL, count, true, sums);
            UNROLL for (int v = 0; v < STRIP_VECTORS; v++) {
                sums[v] *= (real)map.distance_factor;
            }
        }
        UNROLL for (int at = 0; at < STRIP_VECTORS; at += BUNCH) {
            vector bunch[BUNCH]; /* a narrower strip repeats, and the compiler drops the repeats */
            EACH(v)
            bunch[v] = sums[(at + v) % STRIP_VECTORS] + (offset + strip[(at + v) % STRIP_VECTORS]);
            apply_kernel(kind, map.degree, bunch);
            EACH(v)
            ((wide_vector *)(job->kernel + j))[(at + v) % STRIP_VECTORS] =
                __builtin_convertvector(bunch[v], wide_vector);
        }
        strip += set->line_count * STRIP_VECTORS;
    }
}

static void kernel_row(const row_job *job) {
    switch (job->map->kind) {
    case WOLFE_RBF:
        kernel_row_as(WOLFE_RBF, job);
        break;
    case WOLFE_POLYNOMIAL:
        kernel_row_as(WOLFE_POLYNOMIAL, job);
        break;
    case WOLFE_SIGMOID:
        kernel_row_as(WOLFE_SIGMOID, job);
        break;
    default:
        kernel_row_as(WOLFE_LINEAR, job);
    }
}

#endif
