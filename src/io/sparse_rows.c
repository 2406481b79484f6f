/* Building a sparse matrix from lines of `index:value` pairs, for data files and models alike. */
#include "io/sparse_rows.h"

#include "base/number.h"
#include "io/words.h"

#include <stdlib.h>

typedef struct pair {
    int32_t index;
    int32_t place; /* its offset in the line */
    double value;
} pair;

static wolfe_status take_pair(const line_reader *lines, const char **cursor, pair *entry) {
    const char *word = *cursor, *next = word;
    int64_t index = 0;
    for (; is_digit(*next); next++)
        index = smaller(10 * index + (*next - '0'), MAX_COLUMNS + INT64_C(1));
    if (next == word || *next != ':')
        return FAIL_AT(lines, word, "expected index:value, with a whole index from 0 up, not %s",
                       wolfe_quote(word).text);
    if (index > MAX_COLUMNS)
        return FAIL_AT(lines, word, "the index in %s is above the limit of %d",
                       wolfe_quote(word).text, MAX_COLUMNS);
    entry->index = (int32_t)index;
    entry->place = (int32_t)(word - lines->text);
    *cursor = next + 1;
    return wolfe_take_number(lines, cursor, "value", &entry->value);
}

static int compare_pairs(const void *left, const void *right) {
    const pair *a = left, *b = right;
    return a->index != b->index ? a->index - b->index : a->place - b->place;
}

static wolfe_status sort_pairs(const line_reader *lines, pair *pairs, int64_t count) {
    qsort(pairs, (size_t)count, sizeof *pairs, compare_pairs);
    for (int64_t k = 1; k < count; k++)
        if (pairs[k].index == pairs[k - 1].index)
            return FAIL_AT(lines, lines->text + pairs[k].place,
                           "duplicate index %d, first given at column %d", pairs[k].index,
                           pairs[k - 1].place + 1);
    return WOLFE_OK;
}

/* Fills `pairs` with those of the line, by rising index. */
static wolfe_status read_pairs(const line_reader *lines, const char *cursor, list *pairs) {
    bool rising = true;
    int32_t previous = -1;
    for (pairs->count = 0; !ends_line(*cursor);) {
        pair *entry = EXTEND(lines->owner, pairs, pair, 1);
        if (!entry)
            return WOLFE_ERROR_MEMORY;
        TRY(take_pair(lines, &cursor, entry));
        rising &= entry->index > previous;
        previous = entry->index;
    }
    return rising ? WOLFE_OK : sort_pairs(lines, pairs->items, pairs->count);
}

/* Notes where the next row starts, which is also where the last one ends. */
static wolfe_status add_offset(sparse_rows *rows) {
    int64_t *offset = EXTEND(rows->owner, &rows->offsets, int64_t, 1);
    if (!offset)
        return WOLFE_ERROR_MEMORY;
    *offset = rows->values.count;
    return WOLFE_OK;
}

static wolfe_status add_entries(sparse_rows *rows, const pair *pairs, int64_t count) {
    double *values = EXTEND(rows->owner, &rows->values, double, count);
    int32_t *indices = EXTEND(rows->owner, &rows->indices, int32_t, count);
    if (!values || !indices)
        return WOLFE_ERROR_MEMORY;
    int64_t kept = 0;
    for (int64_t k = 0; k < count; k++) {
        values[kept] = pairs[k].value;
        indices[kept] = pairs[k].index;
        kept += pairs[k].value != 0;
    }
    rows->values.count -= count - kept;
    rows->indices.count -= count - kept;
    return WOLFE_OK;
}

wolfe_status wolfe_add_sparse_row(sparse_rows *rows, const line_reader *lines, const char *cursor) {
    TRY(read_pairs(lines, cursor, &rows->pairs));
    const pair *pairs = rows->pairs.items;
    const int64_t count = rows->pairs.count;
    if (count > 0) {
        rows->has_index_0 |= pairs[0].index == 0;
        rows->largest_index = (int32_t)larger(rows->largest_index, pairs[count - 1].index);
    }
    if (++rows->count > MAX_ROWS || (rows->has_index_0 && rows->largest_index == MAX_COLUMNS))
        return located(lines, cursor,
                       FAIL(WOLFE_ERROR_UNSUPPORTED, "more than the limit of %d %s", MAX_ROWS,
                            rows->count > MAX_ROWS ? "rows" : "columns"));
    TRY(add_offset(rows));
    return add_entries(rows, pairs, count);
}

wolfe_status wolfe_finish_sparse_rows(sparse_rows *rows, wolfe_matrix *matrix) {
    TRY(add_offset(rows));
    const double *values = FINISH(rows->owner, &rows->values, double);
    int32_t *indices = FINISH(rows->owner, &rows->indices, int32_t);
    const int64_t *offsets = FINISH(rows->owner, &rows->offsets, int64_t);
    if (!values || !indices || !offsets)
        return WOLFE_ERROR_MEMORY;
    if (!rows->has_index_0)
        for (int64_t k = 0; k < rows->indices.count; k++)
            indices[k]--;
    *matrix = (wolfe_matrix){.rows = rows->count,
                             .columns = (int64_t)rows->largest_index + rows->has_index_0,
                             .values = values,
                             .scalar = WOLFE_DOUBLE,
                             .offsets = offsets,
                             .indices = indices,
                             .numbering = rows->has_index_0 ? NUMBERED_FROM_0 : NUMBERED_FROM_1};
    return WOLFE_OK;
}
