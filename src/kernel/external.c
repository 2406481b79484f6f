/* Naming the rows of an external kernel, and fetching their values. */
#include "kernel/external.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <inttypes.h>
#include <math.h>

/* Nanoseconds per value. A callback's is unknown, and is taken to be well worth caching. */
static const double DENSE_COST = 1, SPARSE_COST = 5, CALLBACK_COST = 50;

static bool has_serials(const wolfe_matrix *rows) {
    return rows->numbering == NUMBERED_FROM_0;
}

/* The training rows that a precomputed row has room for. */
static int64_t kernel_width(const wolfe_matrix *rows) {
    return rows->columns - has_serials(rows);
}

/* Entry k of a sparse row is in a column from k to k + absent, so a full row needs no search. */
static inline double value_at(const wolfe_matrix *rows, matrix_row row, int64_t column) {
    if (!row.indices)
        return entry_value(row, column);
    int64_t low = larger(column - (rows->columns - row.count), 0),
            high = smaller(column, row.count);
    while (low < high) {
        const int64_t middle = (low + high) / 2;
        if (row.indices[middle] < column)
            low = middle + 1;
        else
            high = middle;
    }
    return low < row.count && row.indices[low] == column ? entry_value(row, low) : 0;
}

/* The training row, counted from 1, that a row of a precomputed kernel stands for. */
static double serial_of(const wolfe_matrix *rows, int64_t row) {
    if (!has_serials(rows))
        return (double)(row_number(rows, row) + 1);
    return rows->columns > 0 ? value_at(rows, row_of(rows, row), 0) : 0;
}

wolfe_status wolfe_copy_serials(const wolfe_matrix *source, const int64_t *rows, int64_t count,
                                arena *owner, wolfe_matrix *copy) {
    double *serials = NEW(owner, double, count);
    int64_t *offsets = NEW_ZEROS(owner, int64_t, count + 1);
    *copy = (wolfe_matrix){count,
                           kernel_width(source),
                           serials,
                           WOLFE_DOUBLE,
                           .offsets = offsets,
                           .indices = NEW_ZEROS(owner, int32_t, count),
                           .numbering = NUMBERED_FROM_0};
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i < count; i++) {
        serials[i] = serial_of(source, rows ? rows[i] : i);
        offsets[i + 1] = i + 1;
    }
    return WOLFE_OK;
}

wolfe_status wolfe_gather_serials(const wolfe_matrix *source, contribution part, int to,
                                  arena *owner, wolfe_matrix *list) {
    wolfe_matrix own;
    TRY(wolfe_copy_serials(source, part.rows, part.count, owner, &own));
    part.rows = NULL;
    return wolfe_gather_rows(ranks_of(source), &own, part, to, owner, list);
}

/* ---- Points ---------------------------------------------------------------------------------- */

/* Only double is used: its rows, once cached, need no second computing for an audit. */
static wolfe_status make_points(const frame *coordinates, const wolfe_matrix *rows, int64_t first,
                                int64_t count, arena *owner, points *placed) {
    const bool callback = coordinates->map.kind == WOLFE_CALLBACK;
    external_rows *external = NEW(owner, external_rows, 1);
    double *names = NEW(owner, double, count);
    const point_set set = {.count = count, .dimension = 1, .values = names, .external = external};
    *placed = (points){{set, set},
                       .magnitude = NEW_ZEROS(owner, double, count),
                       .sensitivity = NEW_ZEROS(owner, double, count)};
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    *external = (external_rows){*rows, first,
                                callback          ? CALLBACK_COST
                                : is_sparse(rows) ? SPARSE_COST
                                                  : DENSE_COST,
                                BY_SERIAL};
    if (callback) /* which may use the matrix in calls of its own */
        external->matrix.shard = NULL;
    for (int64_t i = 0; i < count; i++) {
        if (callback)
            TRY(wolfe_matrix_check_row(rows, first + i));
        names[i] = callback ? (double)(first + i) : serial_of(rows, first + i);
    }
    return WOLFE_OK;
}

static wolfe_status check_serials(const wolfe_matrix *rows, bool is_model) {
    if (is_model && rows->rows > 0 && (!has_serials(rows) || stored_entries(rows) != rows->rows))
        return FAIL(WOLFE_ERROR_FORMAT,
                    "with a precomputed kernel, each support vector must be 0:serial alone");
    if (!is_model && !has_serials(rows) && rows->columns != rows_in_all(rows))
        return FAIL(WOLFE_ERROR_DATA,
                    "a precomputed kernel must be square, and this one has %" PRId64
                    " rows and %" PRId64 " columns%s",
                    rows_in_all(rows), rows->columns,
                    rows->numbering == NUMBERED_BY_POSITION
                        ? ""
                        : "; expected lines of `label 0:serial 1:K(x, x1) 2:K(x, x2) ...`");
    const int64_t last = is_model ? MAX_COLUMNS : kernel_width(rows);
    for (int64_t i = 0; i < rows->rows; i++) {
        const double serial = serial_of(rows, i);
        if (!(serial >= 1 && serial <= (double)last && serial == floor(serial)))
            return FAIL(is_model ? WOLFE_ERROR_FORMAT : WOLFE_ERROR_DATA,
                        "%s %" PRId64 ": 0:serial must be a whole number from 1 to %" PRId64
                        ", not %.15g",
                        is_model ? "support vector" : "row", row_number(rows, i), last, serial);
    }
    return WOLFE_OK;
}

wolfe_status wolfe_external_source(const frame *coordinates, bool is_model, arena *owner,
                                   points *placed) {
    const wolfe_matrix *rows = &coordinates->source;
    if (coordinates->map.kind == WOLFE_PRECOMPUTED)
        TRY(check_serials(rows, is_model));
    else if (!is_model && !coordinates->map.callback)
        return FAIL(WOLFE_ERROR_ARGUMENT, "the callback kernel needs a function, which a C program "
                                          "gives with wolfe_options_set_kernel_callback");
    return make_points(coordinates, rows, 0, rows->rows, owner, placed);
}

static wolfe_status choose_columns(const wolfe_matrix *support, external_rows *external) {
    const wolfe_matrix *rows = &external->matrix;
    int64_t needed = 0;
    for (int64_t s = 0; s < support->rows; s++)
        needed = larger(needed, (int64_t)serial_of(support, s));
    if (kernel_width(rows) < needed && (is_sparse(rows) || rows->columns != support->rows))
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "the rows have %" PRId64
                    " kernel values each, and the model needs those of the first %" PRId64
                    " training rows, or a dense matrix of just its %" PRId64 " support vectors'",
                    kernel_width(rows), needed, support->rows);
    /* Most likely a transposed matrix. A model from LIBSVM's format has one column. */
    if (!is_sparse(rows) && support->columns > 1 &&
        rows->columns > larger(support->columns, support->rows))
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "the rows have %" PRId64 " kernel values each, and there were only %" PRId64
                    " training rows",
                    rows->columns, support->columns);
    external->layout = kernel_width(rows) < needed ? BY_SUPPORT : BY_SERIAL;
    return WOLFE_OK;
}

wolfe_status wolfe_external_rows(const frame *coordinates, const wolfe_matrix *rows, int64_t first,
                                 int64_t count, arena *owner, points *placed) {
    TRY(make_points(coordinates, rows, first, count, owner, placed));
    external_rows *external = placed->in[WOLFE_DOUBLE].external;
    if (coordinates->map.kind == WOLFE_PRECOMPUTED)
        return choose_columns(&coordinates->source, external);
    if (column_shift(rows, &coordinates->source) != 0)
        return FAIL(WOLFE_ERROR_DATA,
                    "the callback's columns would not match: the rows' indices start at %d, and "
                    "the model's at %d",
                    first_index(rows), first_index(&coordinates->source));
    external->matrix.columns = larger(rows->columns, coordinates->source.columns);
    return WOLFE_OK;
}

/* ---- Values ---------------------------------------------------------------------------------- */

static int32_t matrix_row_of(selection chosen, int64_t i) {
    return (int32_t)(chosen.points->external->first + chosen.index[i]);
}

/* The column that holds a point's values in the rows of `holder`. */
static int32_t column_for(selection chosen, int64_t i, const external_rows *holder) {
    if (holder->layout == BY_SUPPORT)
        return chosen.index[i];
    return (int32_t)((const double *)chosen.points->values)[chosen.index[i]] -
           first_index(&holder->matrix);
}

/* values[i * row_step + j * column_step] = what row i of `rows` holds for point j of `columns`. */
static void read_matrix(selection rows, selection columns, int64_t row_step, int64_t column_step,
                        int32_t *numbers, double *values) {
    const external_rows *holder = rows.points->external;
    for (int64_t j = 0; j < columns.count; j++)
        numbers[j] = column_for(columns, j, holder);
    for (int64_t i = 0; i < rows.count; i++) {
        const matrix_row row = row_of(&holder->matrix, matrix_row_of(rows, i));
        for (int64_t j = 0; j < columns.count; j++)
            values[i * row_step + j * column_step] = value_at(&holder->matrix, row, numbers[j]);
    }
}

static wolfe_status call_back(const kernel_map *map, selection rows, selection columns,
                              int32_t *numbers, double *values) {
    for (int64_t i = 0; i < rows.count; i++)
        numbers[i] = matrix_row_of(rows, i);
    for (int64_t j = 0; j < columns.count; j++)
        numbers[rows.count + j] = matrix_row_of(columns, j);
    for (int64_t k = 0; k < rows.count * columns.count; k++)
        values[k] = NAN; /* so that one left unset is noticed */
    if (!map->callback)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "the model's kernel is a callback, which a file cannot hold; a C program gives "
                    "it back with wolfe_model_set_kernel_callback");
    const int answer = map->callback(&rows.points->external->matrix, numbers, rows.count,
                                     &columns.points->external->matrix, numbers + rows.count,
                                     columns.count, values, map->user);
    return answer == 0
               ? WOLFE_OK
               : FAIL(WOLFE_ERROR_CALLBACK, "the kernel callback failed, returning %d", answer);
}

static wolfe_status refuse_value(const kernel_map *map, selection rows, int64_t i,
                                 selection columns, int64_t j, double value) {
    if (map->kind == WOLFE_CALLBACK)
        return FAIL(WOLFE_ERROR_CALLBACK,
                    "the kernel callback gave %g for left row %d and right row %d; every value "
                    "must be finite",
                    value, matrix_row_of(rows, i), matrix_row_of(columns, j));
    return FAIL(WOLFE_ERROR_DATA,
                "row %" PRId64 ", column %d is %g; every kernel value in use must be finite",
                row_number(&columns.points->external->matrix, matrix_row_of(columns, j)),
                column_for(rows, i, columns.points->external), value);
}

/* K[i][j] is what the row of point j holds for point i, as in prediction, so that training and the
 * certificate agree on a matrix that is not quite symmetric. One that is is read the faster way. */
wolfe_status wolfe_external_values(const kernel_map *map, selection rows, selection columns,
                                   int32_t *numbers, double *values) {
    if (map->kind == WOLFE_CALLBACK)
        TRY(call_back(map, rows, columns, numbers, values));
    else if (columns.points->external->layout == SYMMETRIC)
        read_matrix(rows, columns, columns.count, 1, numbers, values);
    else
        read_matrix(columns, rows, 1, columns.count, numbers, values);
    for (int64_t k = 0; k < rows.count * columns.count; k++)
        if (!isfinite(values[k]))
            return refuse_value(map, rows, k / columns.count, columns, k % columns.count,
                                values[k]);
    return WOLFE_OK;
}
