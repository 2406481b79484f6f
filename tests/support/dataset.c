/* Making and converting the rows that tests train on. */
#include "support/dataset.h"

#include "support/assertions.h"
#include "support/random.h"

#include <math.h>
#include <stdlib.h>

static dataset dataset_allocate(int64_t rows, int64_t columns, int64_t entries) {
    return (dataset){.rows = rows,
                     .columns = columns,
                     .offsets = ALLOCATE(int64_t, rows + 1),
                     .indices = ALLOCATE(int32_t, entries),
                     .values = ALLOCATE(double, entries),
                     .labels = ALLOCATE(double, rows)};
}

static void start_row(dataset *data, int64_t row, double label) {
    data->offsets[row + 1] = data->offsets[row];
    data->labels[row] = label;
}

static void append(dataset *data, int64_t row, int64_t column, double value) {
    const int64_t next = data->offsets[row + 1]++;
    data->indices[next] = (int32_t)column;
    data->values[next] = value;
}

static int compare_columns(const void *left, const void *right) {
    const int32_t a = *(const int32_t *)left, b = *(const int32_t *)right;
    return (a > b) - (a < b);
}

/* Stores a row's columns in order, perhaps with repeats, and returns their number. */
static int64_t draw_columns(const recipe *plan, uint64_t *state, int32_t *columns) {
    const int64_t count =
        plan->per_row ? random_below(state, 2 * plan->per_row + 1) : plan->columns;
    for (int64_t k = 0; k < count; k++)
        columns[k] = plan->per_row
                         ? (int32_t)(pow((double)plan->columns + 1, random_uniform(state)) - 1)
                         : (int32_t)k;
    qsort(columns, (size_t)count, sizeof *columns, compare_columns);
    return count;
}

/* One coordinate of a class's centre, from -1 to 1. */
static double centre(int64_t label, int64_t column) {
    return cos(2.4 * (double)(label * (column + 1)) + (double)column);
}

static void draw_row(const recipe *plan, uint64_t *state, int32_t *columns, dataset *data,
                     int64_t row) {
    const double scale = 1 / sqrt(plan->per_row ? plan->per_row : (double)plan->columns);
    const int64_t count = draw_columns(plan, state, columns);
    for (int64_t k = 0; k < count; k++) {
        if (k > 0 && columns[k] == columns[k - 1])
            continue;
        const double mean = plan->separation * scale * centre((int)data->labels[row], columns[k]);
        const double value = scale * (mean + random_normal(state));
        append(data, row, columns[k], plan->full_precision ? value : (double)(float)value);
    }
}

static int64_t draw_label(const recipe *plan, uint64_t *state, int64_t row) {
    if (row < plan->classes) /* every class appears, and not in sorted order */
        return plan->classes - 1 - row;
    return random_uniform(state) < plan->majority ? 0 : random_below(state, plan->classes);
}

dataset dataset_random(recipe plan) {
    plan.classes = plan.classes ? plan.classes : 2;
    plan.separation = plan.separation > 0 ? plan.separation : 2;
    const int64_t longest = plan.per_row ? 2 * (int64_t)plan.per_row : plan.columns;
    dataset data = dataset_allocate(plan.rows, plan.columns, plan.rows * longest);
    int32_t *columns = ALLOCATE(int32_t, longest);
    uint64_t state = plan.seed;
    for (int64_t row = 0; row < plan.rows; row++) {
        start_row(&data, row, (double)draw_label(&plan, &state, row));
        if (row > 0 && random_uniform(&state) < plan.duplicates) {
            const sparse_row earlier = dataset_row(&data, random_below(&state, row));
            for (int64_t k = 0; k < earlier.count; k++)
                append(&data, row, earlier.indices[k], earlier.values[k]);
        } else {
            draw_row(&plan, &state, columns, &data, row);
        }
    }
    free(columns);
    return data;
}

dataset dataset_from_dense(const double *values, const double *labels, int64_t rows,
                           int64_t columns) {
    dataset data = dataset_allocate(rows, columns, rows * columns);
    for (int64_t row = 0; row < rows; row++) {
        start_row(&data, row, labels ? labels[row] : 0);
        for (int64_t column = 0; column < columns; column++)
            if (values[row * columns + column] != 0)
                append(&data, row, column, values[row * columns + column]);
    }
    return data;
}

dataset dataset_from_matrix(const wolfe_matrix *matrix, const double *labels) {
    const int64_t rows = wolfe_matrix_rows(matrix), columns = wolfe_matrix_columns(matrix);
    double *values = ALLOCATE(double, (rows * columns));
    for (int64_t row = 0; row < rows; row++)
        assert_ok(wolfe_matrix_get_row(matrix, row, values + row * columns, columns));
    const dataset data = dataset_from_dense(values, labels, rows, columns);
    free(values);
    return data;
}

dataset dataset_select(const dataset *data, const int64_t *rows, int64_t count) {
    int64_t entries = 0;
    for (int64_t i = 0; i < count; i++)
        entries += dataset_row(data, rows[i]).count;
    dataset part = dataset_allocate(count, data->columns, entries);
    part.weights = data->weights ? ALLOCATE(double, count) : NULL;
    for (int64_t i = 0; i < count; i++) {
        const sparse_row row = dataset_row(data, rows[i]);
        start_row(&part, i, data->labels[rows[i]]);
        for (int64_t k = 0; k < row.count; k++)
            append(&part, i, row.indices[k], row.values[k]);
        if (part.weights)
            part.weights[i] = dataset_weight(data, rows[i]);
    }
    return part;
}

void dataset_make_targets(dataset *data, uint64_t seed) {
    for (int64_t row = 0; row < data->rows; row++) {
        const sparse_row x = dataset_row(data, row);
        double projection = 0;
        for (int64_t k = 0; k < x.count; k++)
            projection += x.values[k] * centre(1, x.indices[k]);
        data->labels[row] = 3 + sin(projection) + 0.2 * random_normal(&seed);
    }
}

void dataset_make_weights(dataset *data, uint64_t seed) {
    free(data->weights);
    data->weights = ALLOCATE(double, data->rows);
    for (int64_t row = 0; row < data->rows; row++)
        data->weights[row] = 0.25 + 2 * random_uniform(&seed);
}

void dataset_free(dataset *data) {
    free(data->offsets);
    free(data->indices);
    free(data->values);
    free(data->labels);
    free(data->weights);
}

sparse_row dataset_row(const dataset *data, int64_t row) {
    const int64_t start = data->offsets[row];
    return (sparse_row){data->offsets[row + 1] - start, data->indices + start,
                        data->values + start};
}

double *dataset_to_dense(const dataset *data) {
    double *values = ALLOCATE(double, data->rows * data->columns);
    for (int64_t row = 0; row < data->rows; row++)
        for (int64_t k = data->offsets[row]; k < data->offsets[row + 1]; k++)
            values[row * data->columns + data->indices[k]] = data->values[k];
    return values;
}
