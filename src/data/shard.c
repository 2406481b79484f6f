/* Moving rows and their values between ranks. */
#include "data/shard.h"

#include "base/arithmetic.h"

#include <string.h>

/* A row travels as this, then its values in double, then any indices, padded to whole words. */
typedef struct row_header {
    int32_t place, count;
} row_header;

int64_t wolfe_own_row(const wolfe_matrix *own, int64_t number) {
    if (!own->shard)
        return number;
    int64_t low = 0;
    for (int64_t span = own->rows; span > 0; span /= 2)
        low += row_number(own, low + span / 2) < number ? span - span / 2 : 0;
    return low < own->rows && row_number(own, low) == number ? low : -1;
}

wolfe_status wolfe_find_own_rows(const wolfe_matrix *own, const int64_t *numbers, int64_t count,
                                 arena *owner, contribution *part) {
    int64_t *rows = NEW(owner, int64_t, count + 1), *places = NEW(owner, int64_t, count + 1);
    if (!rows || !places)
        return WOLFE_ERROR_MEMORY;
    *part = (contribution){0, rows, places};
    for (int64_t place = 0; place < count; place++) {
        places[part->count] = place;
        rows[part->count] = wolfe_own_row(own, numbers[place]);
        part->count += rows[part->count] >= 0;
    }
    return WOLFE_OK;
}

static int64_t row_given(contribution part, int64_t k) {
    return part.rows ? part.rows[k] : k;
}

static int64_t packed_words(const wolfe_matrix *rows, int64_t entries) {
    return 1 + entries + (is_sparse(rows) ? divide_up(entries, 2) : 0);
}

static double *pack_row(matrix_row row, int64_t place, double *words) {
    memcpy(words++, &(row_header){(int32_t)place, (int32_t)row.count}, sizeof(row_header));
    for (int64_t k = 0; k < row.count; k++)
        words[k] = entry_value(row, k);
    words += row.count;
    if (!row.indices || row.count == 0)
        return words;
    words[divide_up(row.count, 2) - 1] = 0;
    memcpy(words, row.indices, (size_t)row.count * sizeof *row.indices);
    return words + divide_up(row.count, 2);
}

static row_header header_at(const double *words) {
    row_header header;
    memcpy(&header, words, sizeof header);
    return header;
}

static wolfe_status unpack_rows(const wolfe_matrix *own, gathered packed, arena *owner,
                                wolfe_matrix *list) {
    const double *first = packed.items, *end = first ? first + packed.count : NULL;
    int64_t count = 0, entries = 0;
    for (const double *row = first; row != end; row += packed_words(own, header_at(row).count)) {
        entries += header_at(row).count;
        count++;
    }
    row_arrays arrays;
    TRY(wolfe_matrix_allocate_like(own, count, entries, owner, &arrays, list));
    int64_t *offsets = arrays.offsets;
    for (const double *row = first; offsets && row != end;
         row += packed_words(own, header_at(row).count))
        offsets[header_at(row).place + 1] = header_at(row).count;
    for (int64_t i = 0; offsets && i < count; i++)
        offsets[i + 1] += offsets[i];
    for (const double *row = first; row != end; row += packed_words(own, header_at(row).count)) {
        const row_header header = header_at(row);
        const int64_t start = offsets ? offsets[header.place] : header.place * own->columns;
        memcpy(arrays.values + start, row + 1, (size_t)header.count * sizeof *row);
        if (offsets)
            memcpy(arrays.indices + start, row + 1 + header.count,
                   (size_t)header.count * sizeof *arrays.indices);
    }
    return WOLFE_OK;
}

wolfe_status wolfe_gather_rows(team *ranks, const wolfe_matrix *own, contribution part, int to,
                               arena *owner, wolfe_matrix *list) {
    int64_t count = 0;
    for (int64_t k = 0; k < part.count; k++)
        count += packed_words(own, row_of(own, row_given(part, k)).count);
    double *words = NEW(owner, double, count), *next = words;
    if (!words)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < part.count; k++)
        next = pack_row(row_of(own, row_given(part, k)), part.places[k], next);
    gathered packed;
    TRY(wolfe_team_gather(ranks, words, count, sizeof *words, to, owner, NULL, &packed));
    if (ranks)
        wolfe_deallocate(owner, words);
    TRY(unpack_rows(own, packed, owner, list));
    wolfe_deallocate(owner, packed.items);
    return WOLFE_OK;
}

wolfe_status wolfe_gather_values(team *ranks, const void *values, size_t size, contribution part,
                                 arena *owner, void **list) {
    const size_t stride = sizeof(int32_t) + size; /* each follows its place */
    char *own = wolfe_allocate(owner, part.count, stride);
    if (!own)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < part.count; k++) {
        char *entry = own + (size_t)k * stride;
        memcpy(entry, &(int32_t){(int32_t)part.places[k]}, sizeof(int32_t));
        memcpy(entry + sizeof(int32_t), (const char *)values + (size_t)row_given(part, k) * size,
               size);
    }
    gathered all;
    TRY(wolfe_team_gather(ranks, own, part.count, stride, EVERY_RANK, owner, NULL, &all));
    if (ranks)
        wolfe_deallocate(owner, own);
    char *placed = *list = wolfe_allocate(owner, all.count, size);
    if (!placed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < all.count; k++) {
        const char *entry = (const char *)all.items + (size_t)k * stride;
        int32_t place = 0;
        memcpy(&place, entry, sizeof place);
        memcpy(placed + (size_t)place * size, entry + sizeof place, size);
    }
    wolfe_deallocate(owner, all.items);
    return WOLFE_OK;
}

wolfe_status wolfe_gather_by_row(const wolfe_matrix *own, const void *values, size_t size,
                                 arena *owner, void **all) {
    *all = NULL;
    return values ? wolfe_gather_values(ranks_of(own), values, size, all_own_rows(own), owner, all)
                  : WOLFE_OK;
}

wolfe_status wolfe_gather_problem(const wolfe_problem *own, arena *owner, wolfe_problem *whole) {
    void *labels = NULL, *weights = NULL, *folds = NULL;
    TRY(wolfe_gather_by_row(&own->matrix, own->labels, sizeof *own->labels, owner, &labels));
    TRY(wolfe_gather_by_row(&own->matrix, own->weights, sizeof *own->weights, owner, &weights));
    TRY(wolfe_gather_by_row(&own->matrix, own->folds, sizeof *own->folds, owner, &folds));
    *whole = (wolfe_problem){.matrix = {.rows = rows_in_all(&own->matrix), .values = ""},
                             .labels = labels,
                             .weights = weights,
                             .folds = folds,
                             .schema = own->schema};
    return WOLFE_OK;
}
