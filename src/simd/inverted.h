/* Products of wide sparse points, such as text.
 *
 * A feature that a share p of the points have costs p^2 scalar operations per product if its
 * entries are listed by feature, and p / LANES vector operations if it is kept as a dense row. So
 * the common features of the columns go into panels, and the rest into an inverted index. */
#ifndef WOLFE_SIMD_INVERTED_H
#define WOLFE_SIMD_INVERTED_H

#include "simd/products.h"

/* Gives the columns' features their slots, from 1, and counts each one's entries in `end`. */
static void count_features(selection columns, inverted_index *index) {
    const point_set *points = columns.points;
    int32_t used = 1;
    index->lists[0] = index->lists[1] = (posting_list){0};
    for (int64_t j = 0; j < columns.count; j++) {
        const int64_t end = points->offsets[columns.index[j] + 1];
        for (int64_t k = points->offsets[columns.index[j]]; k < end; k++) {
            const int32_t feature = points->indices[k], known = index->slot_of[feature];
            const int32_t slot = index->slot_of[feature] = known | (used & -(known == 0));
            index->lists[slot].feature = feature;
            index->lists[slot].end++;
            used += known == 0;
            index->lists[used] = (posting_list){0};
        }
    }
    index->used = used;
}

static void index_columns(selection columns, inverted_index *index) {
    const point_set *points = columns.points;
    const int64_t width = round_up(columns.count, PANEL_WIDTH);
    count_features(columns, index);
    int32_t listed = 0;
    index->common = 1;
    for (posting_list *list = index->lists + 1; list < index->lists + index->used; list++) {
        const int32_t entries = list->end;
        const bool common = entries * (int64_t)(PANEL_BYTES_PER_ENTRY / sizeof(real)) >= width;
        *list = (posting_list){list->feature, common ? index->common++ : 0, listed, listed};
        listed += common ? 0 : entries;
    }
    memset(index->panels, 0, (size_t)(index->common * width) * sizeof(real));
    for (int64_t j = 0; j < columns.count; j++) {
        real *dense = (real *)index->panels + (j - j % PANEL_WIDTH) * index->common + j % PANEL_WIDTH;
        const int64_t end = points->offsets[columns.index[j] + 1];
        for (int64_t k = points->offsets[columns.index[j]]; k < end; k++) {
            posting_list *list = &index->lists[index->slot_of[points->indices[k]]];
            /* Both stores are made, one of them to a spare place: a branch would be a coin toss. */
            const int32_t place = (list->end + 1) & -(list->panel_row == 0);
            dense[(int64_t)list->panel_row * PANEL_WIDTH] = ((const real *)points->values)[k];
            ((real *)index->values)[place] = ((const real *)points->values)[k];
            index->columns[place] = (uint16_t)j;
            list->end += list->panel_row == 0;
        }
    }
}

static void add_listed(const inverted_index *index, const point_set *points, int64_t point,
                       real *restrict products) {
    const uint16_t *columns = index->columns + 1;
    const real *values = (const real *)index->values + 1;
    for (int64_t k = points->offsets[point]; k < points->offsets[point + 1]; k++) {
        const posting_list list = index->lists[index->slot_of[points->indices[k]]];
        const real value = ((const real *)points->values)[k];
        for (int32_t at = list.start; at < list.end; at++)
            products[columns[at]] += value * values[at];
    }
}

/* For up to TILE_ROWS rows, by `width` columns, which is a whole number of panels. */
static void indexed_products(selection rows, const inverted_index *index, int64_t width,
                             real *products) {
    const point_set *points = rows.points;
    int32_t *row_of_entry = index->common_rows;
    real *value_of_entry = index->common_values;
    int64_t start[TILE_ROWS + 1] = {0};
    for (int64_t i = 0, next = 0; i < rows.count; start[++i] = next) {
        for (int64_t k = points->offsets[rows.index[i]]; k < points->offsets[rows.index[i] + 1];
             k++) {
            row_of_entry[next] = index->lists[index->slot_of[points->indices[k]]].panel_row;
            value_of_entry[next] = ((const real *)points->values)[k];
            next += row_of_entry[next] != 0;
        }
    }
    for (int64_t j = 0; j < width; j += PANEL_WIDTH)
        for (int64_t i = 0; i < rows.count; i++)
            multiply_entries(value_of_entry, row_of_entry, start[i], start[i + 1],
                             (panel_row *)index->panels + j / PANEL_WIDTH * index->common,
                             (vector *)(products + i * width + j));
    for (int64_t i = 0; i < rows.count; i++)
        add_listed(index, points, rows.index[i], products + i * width);
}

static void clear_index(const inverted_index *index) {
    for (int32_t slot = 1; slot < index->used; slot++)
        index->slot_of[index->lists[slot].feature] = 0;
}

#endif
