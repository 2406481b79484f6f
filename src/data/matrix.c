/* Checking and copying the rows of a matrix. */
#include "data/matrix.h"

#include "base/status.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static wolfe_status check_indices(const wolfe_matrix *matrix, int64_t row) {
    const matrix_row entries = row_of(matrix, row);
    for (int64_t k = 0; k < entries.count; k++) {
        const int32_t index = entries.indices[k];
        if (index < 0 || index >= matrix->columns)
            return FAIL(WOLFE_ERROR_ARGUMENT,
                        "row %" PRId64 ": index %d is outside the %" PRId64 " columns", row, index,
                        matrix->columns);
        if (k > 0 && index <= entries.indices[k - 1])
            return FAIL(WOLFE_ERROR_ARGUMENT,
                        "row %" PRId64 ": index %d follows %d; indices must rise strictly", row,
                        index, entries.indices[k - 1]);
    }
    return WOLFE_OK;
}

wolfe_status wolfe_matrix_check_structure(const wolfe_matrix *matrix) {
    if (matrix->offsets[0] < 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "offsets[0] is negative");
    for (int64_t row = 0; row < matrix->rows; row++) {
        const int64_t start = matrix->offsets[row], end = matrix->offsets[row + 1];
        if (end < start || end - start > matrix->columns)
            return FAIL(WOLFE_ERROR_ARGUMENT,
                        "row %" PRId64 ": offsets %" PRId64 " to %" PRId64
                        " do not span between 0 and %" PRId64 " entries",
                        row, start, end, matrix->columns);
    }
    for (int64_t row = 0; row < matrix->rows; row++)
        TRY(check_indices(matrix, row));
    return WOLFE_OK;
}

wolfe_status wolfe_matrix_check_row(const wolfe_matrix *matrix, int64_t row) {
    const matrix_row entries = row_of(matrix, row);
    for (int64_t k = 0; k < entries.count; k++)
        if (!isfinite(entry_value(entries, k)))
            return FAIL(WOLFE_ERROR_DATA,
                        "row %" PRId64 ", column %" PRId64 " is %g; every value must be finite",
                        row_number(matrix, row), entry_column(entries, k), entry_value(entries, k));
    return WOLFE_OK;
}

wolfe_status wolfe_matrix_allocate_like(const wolfe_matrix *source, int64_t rows, int64_t entries,
                                        arena *owner, row_arrays *arrays, wolfe_matrix *made) {
    *arrays = (row_arrays){NEW(owner, double, entries),
                           is_sparse(source) ? NEW(owner, int32_t, entries) : NULL,
                           is_sparse(source) ? NEW_ZEROS(owner, int64_t, rows + 1) : NULL};
    *made = (wolfe_matrix){.rows = rows,
                           .columns = source->columns,
                           .values = arrays->values,
                           .scalar = WOLFE_DOUBLE,
                           .row_stride = source->columns,
                           .column_stride = 1,
                           .offsets = arrays->offsets,
                           .indices = arrays->indices,
                           .numbering = source->numbering};
    return owner->failed ? WOLFE_ERROR_MEMORY : WOLFE_OK;
}

wolfe_status wolfe_matrix_copy_rows(const wolfe_matrix *source, const int64_t *rows, int64_t count,
                                    arena *owner, wolfe_matrix *copy) {
    int64_t total = 0;
    for (int64_t i = 0; i < count; i++)
        total += row_of(source, rows[i]).count;
    row_arrays to;
    TRY(wolfe_matrix_allocate_like(source, count, total, owner, &to, copy));
    for (int64_t i = 0, next = 0; i < count; i++) {
        const matrix_row entries = row_of(source, rows[i]);
        for (int64_t k = 0; k < entries.count; k++)
            to.values[next + k] = entry_value(entries, k);
        if (to.offsets) {
            memcpy(to.indices + next, entries.indices, (size_t)entries.count * sizeof *to.indices);
            to.offsets[i + 1] = next + entries.count;
        }
        next += entries.count;
    }
    return WOLFE_OK;
}
