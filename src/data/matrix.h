/* A view of dense or sparse rows. It owns nothing, so it is copied freely. */
#ifndef WOLFE_DATA_MATRIX_H
#define WOLFE_DATA_MATRIX_H

#include "base/team.h"

#include <wolfe/svm.h>

#define MAX_ROWS INT32_MAX
#define MAX_COLUMNS INT32_MAX

/* The index that LIBSVM text gives to column 0. Only rows read from such text have one of their
 * own; the others take on the numbering of the model that they meet, and are written from 1. */
typedef enum numbering {
    NUMBERED_BY_POSITION = 0,
    NUMBERED_FROM_0 = 1,
    NUMBERED_FROM_1 = 2
} numbering;

/* How one rank's rows stand in a matrix that is spread over several. */
typedef struct shard {
    team *ranks;
    const int64_t *numbers; /* of its rows in the whole, rising */
    int64_t rows, entries;  /* of the whole */
} shard;

struct wolfe_matrix {
    int64_t rows, columns;
    const void *values;
    wolfe_scalar scalar;
    int64_t row_stride, column_stride; /* dense only */
    const int64_t *offsets;            /* NULL if dense */
    const int32_t *indices;            /* sparse only */
    numbering numbering;
    const shard *shard; /* NULL if these are all the rows */
};

/* The stored entries of one row. */
typedef struct matrix_row {
    int64_t count;
    const void *values;
    wolfe_scalar scalar;
    int64_t stride;
    const int32_t *indices; /* NULL if dense */
} matrix_row;

static inline size_t scalar_size(wolfe_scalar scalar) {
    return scalar == WOLFE_FLOAT ? sizeof(float) : sizeof(double);
}

static inline bool is_sparse(const wolfe_matrix *matrix) {
    return matrix->offsets != NULL;
}

static inline int first_index(const wolfe_matrix *matrix) {
    return matrix->numbering == NUMBERED_FROM_0 ? 0 : 1;
}

/* Column j of `from` is column j + column_shift(from, to) of `to`. */
static inline int column_shift(const wolfe_matrix *from, const wolfe_matrix *to) {
    return from->numbering == NUMBERED_BY_POSITION ? 0 : first_index(from) - first_index(to);
}

static inline int64_t stored_entries(const wolfe_matrix *matrix) {
    return is_sparse(matrix) ? matrix->offsets[matrix->rows] - matrix->offsets[0]
                             : matrix->rows * matrix->columns;
}

static inline team *ranks_of(const wolfe_matrix *matrix) {
    return matrix->shard ? matrix->shard->ranks : NULL;
}

static inline int64_t row_number(const wolfe_matrix *matrix, int64_t row) {
    return matrix->shard ? matrix->shard->numbers[row] : row;
}

static inline int64_t rows_in_all(const wolfe_matrix *matrix) {
    return matrix->shard ? matrix->shard->rows : matrix->rows;
}

static inline int64_t entries_in_all(const wolfe_matrix *matrix) {
    return matrix->shard ? matrix->shard->entries : stored_entries(matrix);
}

/* `values`, and a sparse matrix's `indices`, are never NULL, even with no entries. */
static inline matrix_row row_of(const wolfe_matrix *matrix, int64_t row) {
    const int64_t start = is_sparse(matrix) ? matrix->offsets[row] : row * matrix->row_stride;
    const void *values =
        (const char *)matrix->values + start * (int64_t)scalar_size(matrix->scalar);
    if (is_sparse(matrix))
        return (matrix_row){matrix->offsets[row + 1] - start, values, matrix->scalar, 1,
                            matrix->indices + start};
    return (matrix_row){matrix->columns, values, matrix->scalar, matrix->column_stride, NULL};
}

static inline int64_t entry_column(matrix_row row, int64_t entry) {
    return row.indices ? row.indices[entry] : entry;
}

static inline double entry_value(matrix_row row, int64_t entry) {
    return row.scalar == WOLFE_FLOAT ? ((const float *)row.values)[entry * row.stride]
                                     : ((const double *)row.values)[entry * row.stride];
}

/* Checks that a sparse matrix's offsets never fall, and that its indices rise within bounds. */
wolfe_status wolfe_matrix_check_structure(const wolfe_matrix *matrix);

/* Names the first entry of the row that is NaN or infinite, if there is one. */
wolfe_status wolfe_matrix_check_row(const wolfe_matrix *matrix, int64_t row);

typedef struct row_arrays {
    double *values;
    int32_t *indices; /* both NULL if dense */
    int64_t *offsets; /* all 0 */
} row_arrays;

/* A matrix of doubles to fill in, dense and contiguous or sparse as the source is. */
wolfe_status wolfe_matrix_allocate_like(const wolfe_matrix *source, int64_t rows, int64_t entries,
                                        arena *owner, row_arrays *arrays, wolfe_matrix *made);

/* Copies the listed rows to such a matrix. */
wolfe_status wolfe_matrix_copy_rows(const wolfe_matrix *source, const int64_t *rows, int64_t count,
                                    arena *owner, wolfe_matrix *copy);

#endif
