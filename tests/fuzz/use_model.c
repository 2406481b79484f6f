/* Doing with a model all that a host would do. */
#include "fuzz/common.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Past these, a job is large by right, and would only slow the search. */
enum { MOST_DENSE_COLUMNS = 256, MOST_OUTPUTS = 1 << 14, MOST_MACHINES = 8 };

/* Exactly as many as are needed, so that a sanitizer sees a write past them. */
static double *reals(int64_t count) {
    double *values = calloc((size_t)count + (count == 0), sizeof *values);
    CHECK(values);
    return values;
}

static int64_t probabilities_per_row(const wolfe_model *model) {
    return wolfe_model_class_count(model) > 0 ? wolfe_model_class_count(model) : 1;
}

/* Frees the values. */
static void check_within(wolfe_status status, double *values, int64_t count, double low,
                         double high) {
    for (int64_t k = 0; succeeds(status) && k < count; k++)
        CHECK(isfinite(values[k]) && values[k] >= low && values[k] <= high);
    free(values);
}

void predict_rows(const wolfe_model *model, const wolfe_matrix *rows) {
    static wolfe_options *options;
    options = options ? options : brief_options();
    const struct {
        wolfe_status (*call)(const wolfe_model *, const wolfe_matrix *, const wolfe_options *,
                             double *, int64_t);
        int64_t per_row;
        double low, high;
    } kinds[] = {{wolfe_predict, 1, -INFINITY, INFINITY},
                 {wolfe_decision_values, wolfe_model_machine_count(model), -INFINITY, INFINITY},
                 {wolfe_class_scores, wolfe_model_class_count(model), -INFINITY, INFINITY},
                 {wolfe_probabilities, probabilities_per_row(model), 0, 1}};
    if (wolfe_matrix_rows(rows) * wolfe_model_machine_count(model) > MOST_OUTPUTS)
        return;
    for (size_t k = 0; k < sizeof kinds / sizeof *kinds; k++) {
        const int64_t count = wolfe_matrix_rows(rows) * kinds[k].per_row;
        double *values = reals(count);
        check_within(kinds[k].call(model, rows, options, values, count), values, count,
                     kinds[k].low, kinds[k].high);
    }
}

static void predict_row(const wolfe_model *model, const double *row, const int32_t *indices,
                        int64_t count) {
    const int64_t machines = wolfe_model_machine_count(model), odds = probabilities_per_row(model);
    double *values = reals(1);
    check_within(wolfe_predict_row(model, row, indices, count, values), values, 1, -INFINITY,
                 INFINITY);
    values = reals(machines);
    check_within(wolfe_decision_row(model, row, indices, count, values, machines), values, machines,
                 -INFINITY, INFINITY);
    values = reals(odds);
    check_within(wolfe_probabilities_row(model, row, indices, count, values, odds), values, odds, 0,
                 1);
}

static void predict_dense(const wolfe_model *model, int64_t columns) {
    enum { ROWS = 9 };
    double *values = reals(ROWS * columns);
    for (int64_t k = 0; k < ROWS * columns; k++)
        values[k] = (double)(k * k % 7) - 2.5;
    wolfe_matrix *rows = NULL;
    CHECK(wolfe_matrix_dense(values, ROWS, columns, &rows) == WOLFE_OK);
    predict_rows(model, rows);
    predict_row(model, values, NULL, columns);
    wolfe_matrix_free(rows);
    free(values);
}

static void predict_sparse(const wolfe_model *model) {
    static const double VALUES[] = {1, -2, 0.5, 3, 1e6, 4};
    static const int32_t INDICES[] = {0, 1, 2, 5, 1, INT32_MAX - 1};
    static const int64_t OFFSETS[] = {0, 4, 4, 6};
    wolfe_matrix *rows = NULL;
    CHECK(wolfe_matrix_csr(VALUES, WOLFE_DOUBLE, INDICES, OFFSETS, 3, INT32_MAX, &rows) ==
          WOLFE_OK);
    predict_rows(model, rows);
    predict_row(model, VALUES, INDICES, 4);
    wolfe_matrix_free(rows);
}

static void read_machine(const wolfe_model *model, int64_t machine) {
    const int64_t support = wolfe_model_support_count(model), columns = wolfe_model_columns(model);
    double *values = reals(support), negative = 0, positive = 0;
    CHECK(wolfe_model_coefficients(model, machine, values, support) == WOLFE_OK);
    CHECK(wolfe_model_machine_labels(model, machine, &negative, &positive) == WOLFE_OK);
    free(values);
    int64_t count = 0;
    succeeds(wolfe_model_sparse_weights(model, machine, NULL, NULL, 0, &count));
    if (columns <= MOST_DENSE_COLUMNS) {
        values = reals(columns);
        succeeds(wolfe_model_weights(model, machine, values, columns));
        free(values);
    }
}

static void read_schema(const wolfe_schema *schema) {
    for (int64_t k = 0; k < wolfe_schema_feature_count(schema); k++) {
        CHECK(wolfe_schema_feature_column(schema, k));
        CHECK(!isinf(wolfe_schema_feature_fill(schema, k)));
    }
    for (int label = 0; wolfe_schema_class_name(schema, label); label++)
        CHECK(wolfe_schema_class_label(schema, wolfe_schema_class_name(schema, label)) == label);
}

/* For free(); NULL if the format cannot hold the model. */
static char *saved(const wolfe_model *model, wolfe_format format, int64_t *size) {
    if (!succeeds(wolfe_model_to_bytes(model, format, NULL, 0, size))) {
        CHECK(format == WOLFE_FORMAT_LIBSVM);
        return NULL;
    }
    char *bytes = malloc((size_t)*size);
    CHECK(bytes && wolfe_model_to_bytes(model, format, bytes, *size, size) == WOLFE_OK);
    return bytes;
}

/* What is saved must load and, in the native format, give the same bytes again. */
static void save_and_load(const wolfe_model *model, wolfe_format format) {
    int64_t size = 0, next_size = 0;
    char *bytes = saved(model, format, &size);
    wolfe_model *loaded = NULL;
    CHECK(!bytes || wolfe_model_from_bytes(bytes, size, &loaded) == WOLFE_OK);
    if (format == WOLFE_FORMAT_NATIVE) {
        char *next = saved(loaded, format, &next_size);
        CHECK(bytes && next && next_size == size && memcmp(next, bytes, (size_t)size) == 0);
        free(next);
    }
    wolfe_model_free(loaded);
    free(bytes);
}

static int constant_kernel(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                           const wolfe_matrix *right, const int32_t *right_rows,
                           int64_t right_count, double *block, void *user) {
    (void)user;
    for (int64_t k = 0; k < left_count * right_count; k++) {
        CHECK(left_rows[k / right_count] < wolfe_matrix_rows(left));
        CHECK(right_rows[k % right_count] < wolfe_matrix_rows(right));
        block[k] = 1;
    }
    return 0;
}

void use_model(wolfe_model *model) {
    predict_sparse(model);
    if (succeeds(wolfe_model_set_kernel_callback(model, constant_kernel, NULL)))
        predict_sparse(model);
    if (wolfe_model_columns(model) <= MOST_DENSE_COLUMNS)
        predict_dense(model, wolfe_model_columns(model));
    predict_rows(model, wolfe_model_support_vectors(model));
    for (int64_t m = 0; m < wolfe_model_machine_count(model) && m < MOST_MACHINES; m++)
        read_machine(model, m);
    read_schema(wolfe_model_schema(model));
    save_and_load(model, WOLFE_FORMAT_NATIVE);
    save_and_load(model, WOLFE_FORMAT_LIBSVM);
    wolfe_model_free(model);
}
