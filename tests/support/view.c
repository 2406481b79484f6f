/* Laying a dataset out in each storage. */
#include "support/view.h"

#include "support/assertions.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *storage_name(storage form) {
    static const char *const NAMES[] = {"dense double", "dense float", "strided", "CSR double",
                                        "CSR float"};
    return NAMES[form];
}

static void *copy_as(wolfe_scalar scalar, const double *values, int64_t count) {
    if (scalar == WOLFE_DOUBLE)
        return memcpy(ALLOCATE(double, count), values, (size_t)count * sizeof *values);
    float *floats = ALLOCATE(float, count);
    for (int64_t k = 0; k < count; k++)
        floats[k] = (float)values[k];
    return floats;
}

static void wrap_strided(const double *dense, int64_t rows, int64_t columns, view *handles) {
    const int64_t row_stride = 2, column_stride = 2 * rows + 1;
    double *values = ALLOCATE(double, (columns * column_stride));
    for (int64_t k = 0; k < columns * column_stride; k++)
        values[k] = NAN;
    for (int64_t row = 0; row < rows; row++)
        for (int64_t column = 0; column < columns; column++)
            values[row * row_stride + column * column_stride] = dense[row * columns + column];
    handles->values = values;
    assert_ok(wolfe_matrix_strided(values, WOLFE_DOUBLE, rows, columns, row_stride, column_stride,
                                   &handles->matrix));
}

static void wrap_dense(const dataset *data, storage form, view *handles) {
    const int64_t rows = data->rows, columns = data->columns;
    double *dense = dataset_to_dense(data);
    if (form == DENSE_STRIDED) {
        wrap_strided(dense, rows, columns, handles);
    } else if (form == DENSE_FLOAT) {
        handles->values = copy_as(WOLFE_FLOAT, dense, rows * columns);
        assert_ok(wolfe_matrix_strided(handles->values, WOLFE_FLOAT, rows, columns, columns, 1,
                                       &handles->matrix));
    } else {
        handles->values = copy_as(WOLFE_DOUBLE, dense, rows * columns);
        assert_ok(wolfe_matrix_dense(handles->values, rows, columns, &handles->matrix));
    }
    free(dense);
}

static void wrap_sparse(const dataset *data, wolfe_scalar scalar, view *handles) {
    handles->values = copy_as(scalar, data->values, data->offsets[data->rows]);
    assert_ok(wolfe_matrix_csr(handles->values, scalar, data->indices, data->offsets, data->rows,
                               data->columns, &handles->matrix));
}

view view_create(const dataset *data, storage form) {
    view handles = {0};
    if (form == CSR_DOUBLE || form == CSR_FLOAT)
        wrap_sparse(data, form == CSR_FLOAT ? WOLFE_FLOAT : WOLFE_DOUBLE, &handles);
    else
        wrap_dense(data, form, &handles);
    assert_ok(wolfe_problem_create(handles.matrix, data->labels, &handles.problem));
    assert_ok(wolfe_problem_set_weights(handles.problem, data->weights));
    return handles;
}

void view_free(view *handles) {
    wolfe_problem_free(handles->problem);
    wolfe_matrix_free(handles->matrix);
    free(handles->values);
}
