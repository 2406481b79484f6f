/* Laying points out by feature, so that one other point meets them in whole vectors, and touches
 * only the features that it has. */
#include "kernel/row.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <string.h>

enum {
    /* Wider dense points fill vectors as they lie. */
    MOST_STRIPED_DIMENSION = 96,
    /* A sparse feature gets a line if one point in this many has it. */
    COMMON_SHARE = 5
};

/* The features' counts start at offsets[2], so that filling the lists moves each to its place. */
static wolfe_status plan_lists(const point_set *set, arena *owner, feature_index *index) {
    int64_t *offsets = index->offsets = NEW_ZEROS(owner, int64_t, set->dimension + 2);
    index->lines = NEW(owner, int32_t, set->dimension);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < set->offsets[set->count]; k++)
        offsets[set->indices[k] + INT64_C(2)]++;
    const int64_t least = larger(round_up(set->count, STRIP_WIDTH) / COMMON_SHARE, 1);
    for (int64_t feature = 0; feature < set->dimension; feature++) {
        const bool common = offsets[feature + 2] >= least;
        index->lines[feature] = common ? (int32_t)index->line_count++ : 0;
        offsets[feature + 2] = offsets[feature + 1] + (common ? 0 : offsets[feature + 2]);
    }
    index->members = NEW(owner, int32_t, offsets[set->dimension + 1]);
    return index->members ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

static void put(void *exact, void *rounded, int64_t at, double value) {
    ((double *)exact)[at] = value;
    ((float *)rounded)[at] = (float)value;
}

static void lay_out_point(indexed_points *indexed, int64_t point) {
    const feature_index *exact = &indexed->in[WOLFE_DOUBLE], *rounded = &indexed->in[WOLFE_FLOAT];
    const int64_t lane = point % STRIP_WIDTH, top = (point - lane) * exact->line_count + lane;
    if (indexed->map->biased)
        put(exact->strips, rounded->strips, top,
            ((const double *)indexed->placed->in[WOLFE_DOUBLE].bias)[point]);
    const matrix_row entries = point_of(indexed->placed, point);
    const int64_t count = is_laid_out(indexed) ? entries.count : 0;
    for (int64_t k = 0; k < count; k++) {
        const int64_t feature = entry_column(entries, k);
        const int64_t line = exact->lines ? exact->lines[feature] : feature + 1;
        if (line > 0) {
            put(exact->strips, rounded->strips, top + line * STRIP_WIDTH, entry_value(entries, k));
        } else {
            const int64_t at = exact->offsets[feature + 1]++;
            exact->members[at] = (int32_t)point;
            put(exact->values, rounded->values, at, entry_value(entries, k));
        }
    }
}

wolfe_status wolfe_index_points(const kernel_map *map, const points *placed, arena *owner,
                                indexed_points *indexed) {
    const point_set *set = &placed->in[WOLFE_DOUBLE];
    feature_index shape = {.count = set->count, .line_count = 1};
    if (set->offsets && !map->direct)
        TRY(plan_lists(set, owner, &shape));
    else if (!set->offsets && set->dimension <= MOST_STRIPED_DIMENSION)
        shape.line_count += set->dimension;
    *indexed = (indexed_points){wolfe_simd_table(), map, placed, {shape, shape}};
    const int64_t striped = round_up(set->count, STRIP_WIDTH) * shape.line_count;
    const int64_t listed = shape.offsets ? shape.offsets[set->dimension + 1] : 0;
    for (wolfe_scalar scalar = 0; scalar < 2; scalar++) {
        indexed->in[scalar].strips = wolfe_allocate_zeros(owner, striped, scalar_size(scalar));
        indexed->in[scalar].values = wolfe_allocate(owner, listed, scalar_size(scalar));
    }
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t point = 0; point < set->count; point++)
        lay_out_point(indexed, point);
    return WOLFE_OK;
}

int64_t wolfe_kernel_row_space(const indexed_points *indexed) {
    const feature_index *set = &indexed->in[WOLFE_DOUBLE];
    return 2 * (round_up(set->count, STRIP_WIDTH) + set->line_count);
}

void wolfe_kernel_row(const indexed_points *indexed, wolfe_scalar scalar, const point_set *from,
                      int64_t point, double *workspace) {
    const simd_loops *loops = indexed->simd->loops[scalar];
    const feature_index *set = &indexed->in[scalar];
    const int64_t padded = round_up(set->count, STRIP_WIDTH);
    double *products = workspace + padded, *factors = products + padded;
    if (!is_laid_out(indexed)) {
        memset(products, 0, (size_t)padded * scalar_size(scalar));
        loops->products_with_point(indexed->map, from, point, &indexed->placed->in[scalar],
                                   products);
    }
    loops->kernel_row(&(row_job){indexed->map, set, from, point, workspace, products, factors,
                                 (int32_t *)(factors + set->line_count)});
}
