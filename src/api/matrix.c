/* The public functions on matrices. */
#include "data/matrix.h"
#include "api/arguments.h"

#include <math.h>

/* What a caller's handle points to: the view, and the arena that holds it. */
typedef struct matrix_handle {
    wolfe_matrix view;
    arena memory;
} matrix_handle;

/* Stands in for the arrays of a matrix with no entries, which may be NULL. */
static const double NO_ENTRIES[1];

/* Entries that no memory holds, yet whose size in bytes is still an int64_t. */
static const double FARTHEST_ENTRY = 0x1p59;

static wolfe_status check_shape(wolfe_scalar scalar, int64_t rows, int64_t columns) {
    if (scalar != WOLFE_DOUBLE && scalar != WOLFE_FLOAT)
        return FAIL(WOLFE_ERROR_ARGUMENT, "scalar must be WOLFE_DOUBLE or WOLFE_FLOAT, not %d",
                    (int)scalar);
    if (rows < 0 || rows > MAX_ROWS || columns < 0 || columns > MAX_COLUMNS)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "a matrix has from 0 to %d rows and columns, not %" PRId64 " by %" PRId64,
                    MAX_ROWS, rows, columns);
    return WOLFE_OK;
}

static wolfe_status publish(const wolfe_matrix *view, wolfe_matrix **matrix) {
    if ((uintptr_t)view->values % scalar_size(view->scalar) != 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "values is not aligned to its %zu bytes",
                    scalar_size(view->scalar));
    arena memory = {0};
    matrix_handle *handle = NEW(&memory, matrix_handle, 1);
    if (!handle)
        return WOLFE_ERROR_MEMORY;
    *handle = (matrix_handle){*view, memory};
    *matrix = &handle->view;
    return WOLFE_OK;
}

wolfe_status wolfe_matrix_dense(const double *values, int64_t rows, int64_t columns,
                                wolfe_matrix **matrix) {
    return wolfe_matrix_strided(values, WOLFE_DOUBLE, rows, columns, columns, 1, matrix);
}

wolfe_status wolfe_matrix_strided(const void *values, wolfe_scalar scalar, int64_t rows,
                                  int64_t columns, int64_t row_stride, int64_t column_stride,
                                  wolfe_matrix **matrix) {
    REQUIRE_RESULT(matrix);
    TRY(check_shape(scalar, rows, columns));
    wolfe_matrix view = {rows, columns, NO_ENTRIES, scalar, .column_stride = 1};
    if (rows == 0 || columns == 0)
        return publish(&view, matrix);
    REQUIRE(values);
    if (fabs((double)row_stride) * (double)rows + fabs((double)column_stride) * (double)columns >
        FARTHEST_ENTRY)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "strides of %" PRId64 " and %" PRId64 " reach beyond any memory", row_stride,
                    column_stride);
    view.values = values;
    view.row_stride = row_stride;
    view.column_stride = column_stride;
    return publish(&view, matrix);
}

wolfe_status wolfe_matrix_csr(const void *values, wolfe_scalar scalar, const int32_t *indices,
                              const int64_t *offsets, int64_t rows, int64_t columns,
                              wolfe_matrix **matrix) {
    REQUIRE_RESULT(matrix);
    TRY(check_shape(scalar, rows, columns));
    REQUIRE(offsets);
    if ((double)offsets[rows] > FARTHEST_ENTRY)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "the last of the offsets, %" PRId64 ", is beyond any memory", offsets[rows]);
    if (offsets[rows] != 0) {
        REQUIRE(values);
        REQUIRE(indices);
    }
    const wolfe_matrix view = {rows,
                               columns,
                               values ? values : NO_ENTRIES,
                               scalar,
                               .offsets = offsets,
                               .indices = indices ? indices : (const void *)NO_ENTRIES};
    TRY(wolfe_matrix_check_structure(&view));
    return publish(&view, matrix);
}

void wolfe_matrix_free(wolfe_matrix *matrix) {
    if (matrix)
        wolfe_arena_release(&((matrix_handle *)matrix)->memory);
}

int64_t wolfe_matrix_rows(const wolfe_matrix *matrix) {
    return matrix ? matrix->rows : 0;
}

int64_t wolfe_matrix_columns(const wolfe_matrix *matrix) {
    return matrix ? matrix->columns : 0;
}

wolfe_status wolfe_matrix_get_row(const wolfe_matrix *matrix, int64_t row, double *values,
                                  int64_t capacity) {
    REQUIRE(matrix);
    TRY(check_index("row", row, matrix->rows));
    TRY(clear_buffer(values, capacity, matrix->columns));
    const matrix_row entries = row_of(matrix, row);
    for (int64_t k = 0; k < entries.count; k++)
        values[entry_column(entries, k)] = entry_value(entries, k);
    return WOLFE_OK;
}
