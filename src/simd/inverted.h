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

/* Lays out an empty index for the columns. */
static void plan_index(selection columns, inverted_index *index) {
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
    memset(index->values, 0, (size_t)(listed + POSTING_STRIDE + 1) * sizeof(real));
}

/* Adds the panel of columns that starts at `first`. */
static void index_panel(selection columns, int64_t first, const inverted_index *index) {
    const point_set *points = columns.points;
    const int32_t *restrict slot_of = index->slot_of, *restrict features = points->indices;
    const real *restrict values = points->values;
    real *restrict panel = (real *)index->panels + first * index->common;
    memset(panel, 0, (size_t)index->common * sizeof(panel_row));
    for (int64_t j = first; j < smaller(first + PANEL_WIDTH, columns.count); j++) {
        const int64_t end = points->offsets[columns.index[j] + 1];
        for (int64_t k = points->offsets[columns.index[j]]; k < end; k++) {
            posting_list *list = &index->lists[slot_of[features[k]]];
            /* Both stores are made, one of them to a spare place: a branch would be a coin toss. */
            const int32_t row = list->panel_row, next = list->end + (row == 0);
            const int32_t place = next & -(row == 0);
            list->end = next;
            panel[(int64_t)row * PANEL_WIDTH + j - first] = values[k];
            ((real *)index->values)[place] = values[k];
            index->columns[place] = (uint16_t)j;
        }
    }
}

/* The lists are short and of all lengths, so a loop over each would mostly be mispredicted. They
 * are strung together by copies of a fixed size, and then added in one long loop. */
static void add_listed(const inverted_index *index, const point_set *points, int64_t point,
                       real *restrict products) {
    enum { BACKLOG = 512 };
    uint16_t columns[BACKLOG + POSTING_STRIDE];
    real terms[BACKLOG + POSTING_STRIDE];
    int32_t count = 0;
    const int64_t end = points->offsets[point + 1];
    for (int64_t k = points->offsets[point]; k < end; k++) {
        const posting_list list = index->lists[index->slot_of[points->indices[k]]];
        const real value = ((const real *)points->values)[k];
        int32_t at = list.start;
        do {
            memcpy(columns + count, index->columns + 1 + at, POSTING_STRIDE * sizeof *columns);
            UNROLL for (int v = 0; v < POSTING_STRIDE; v += LANES) {
                const vector part =
                    value * load_unaligned((const real *)index->values + 1 + at + v);
                memcpy(terms + count + v, &part, sizeof part);
            }
            count += (int32_t)smaller(POSTING_STRIDE, list.end - at);
            if (count >= BACKLOG || k == end - 1) {
                _Pragma("GCC unroll 4") for (int32_t t = 0; t < count; t++) products[columns[t]] +=
                    terms[t];
                count = 0;
            }
        } while ((at += POSTING_STRIDE) < list.end);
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
