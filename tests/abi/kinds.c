/* The list of stored models, and their rows. */
#include "abi/kinds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 6 };

#define AS_LIBSVM .format = WOLFE_FORMAT_LIBSVM

const model_kind KINDS[] = {
    {"linear-dense", DENSE_ROWS, .settings = "kernel=linear"},
    {"linear-sparse", SPARSE_ROWS, .settings = "kernel=linear"},
    {"polynomial-dense", DENSE_ROWS, .settings = "kernel=polynomial degree=2 coef0=1"},
    {"polynomial-sparse", SPARSE_ROWS, .settings = "kernel=polynomial coef0=0.5"},
    {"rbf-dense", DENSE_ROWS, .settings = "cost=4"},
    {"rbf-sparse", SPARSE_ROWS, .settings = "cost=30 slack=mean"},
    {"sigmoid-dense", DENSE_ROWS, .settings = "kernel=sigmoid coef0=-0.25"},
    {"sigmoid-sparse", SPARSE_ROWS, .settings = "kernel=sigmoid"},
    {"precomputed", KERNEL_ROWS, .settings = "kernel=precomputed"},
    {"callback", CALLBACK_ROWS, .settings = "cost=2"},
    {"hard-margin", TWO_CLASS_ROWS, .settings = "cost=inf"},
    {"nu-svc", SPARSE_ROWS, .settings = "formulation=nu-svc nu=0.3"},
    {"one-class", DENSE_ROWS, .settings = "formulation=one-class nu=0.4 probability=on"},
    {"epsilon-svr", DENSE_ROWS, .settings = "formulation=epsilon-svr epsilon=0.5 probability=on"},
    {"nu-svr", SPARSE_ROWS, .settings = "formulation=nu-svr kernel=linear"},
    {"probability-two", TWO_CLASS_ROWS, .settings = "probability=on"},
    {"probability-pairs", SPARSE_ROWS, .settings = "probability=on"},
    {"one-vs-rest", DENSE_ROWS, .settings = "multiclass=ovr probability=on"},
    {"scale-standard", DENSE_ROWS, .settings = "scale=standard"},
    {"scale-minmax", SPARSE_ROWS, .settings = "scale=minmax"},
    {"scale-maxabs", SPARSE_ROWS, .settings = "scale=maxabs"},
    {"class-weights", SPARSE_ROWS, .settings = "cost=0.25 balanced=on", .weight_of_class_2 = 3},
    {"table", TABLE_ROWS, .settings = "scale=standard probability=on"},
    {"libsvm-c-svc", SPARSE_ROWS, .settings = "probability=on", AS_LIBSVM},
    {"libsvm-nu-svc", TWO_CLASS_ROWS, .settings = "formulation=nu-svc kernel=linear", AS_LIBSVM},
    {"libsvm-one-class", SPARSE_ROWS, .settings = "formulation=one-class", AS_LIBSVM},
    {"libsvm-svr", SPARSE_ROWS, .settings = "formulation=epsilon-svr kernel=polynomial", AS_LIBSVM},
    {"libsvm-precomputed", KERNEL_ROWS, .settings = "kernel=precomputed", AS_LIBSVM},
    {0}};

/* exp(-|x - y|_1 / 4) */
static int laplacian(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                     const wolfe_matrix *right, const int32_t *right_rows, int64_t right_count,
                     double *block, void *user) {
    (void)user;
    for (int64_t k = 0; k < left_count * right_count; k++) {
        double x[COLUMNS], y[COLUMNS], distance = 0;
        if (wolfe_matrix_get_row(left, left_rows[k / right_count], x, COLUMNS) ||
            wolfe_matrix_get_row(right, right_rows[k % right_count], y, COLUMNS))
            return 1;
        for (int j = 0; j < COLUMNS; j++)
            distance += fabs(x[j] - y[j]);
        block[k] = exp(-distance / 4);
    }
    return 0;
}

file_path stored_file(const model_kind *kind, const char *extension) {
    return path_in(WOLFE_ABI_DIR, settings_of("models/%s.%s", kind->name, extension).text);
}

wolfe_options *kind_options(const model_kind *kind) {
    wolfe_options *options = options_from(kind->settings);
    if (kind->weight_of_class_2 > 0)
        assert_ok(wolfe_options_set_class_weight(options, 2, kind->weight_of_class_2));
    if (kind->source == CALLBACK_ROWS)
        assert_ok(wolfe_options_set_kernel_callback(options, laplacian, NULL));
    return options;
}

wolfe_model *kind_load(const model_kind *kind) {
    wolfe_model *model = NULL;
    assert_ok(wolfe_model_load(stored_file(kind, "model").text, &model));
    if (kind->source == CALLBACK_ROWS)
        assert_ok(wolfe_model_set_kernel_callback(model, laplacian, NULL));
    return model;
}

static wolfe_problem *read_rows(const char *name, bool table, const wolfe_model *model) {
    const file_path path =
        path_in(WOLFE_ABI_DIR, settings_of("rows/%s.%s", name, table ? "csv" : "txt").text);
    wolfe_reader *reader = NULL;
    wolfe_problem *problem = NULL;
    assert_ok(wolfe_reader_create(&reader));
    if (table && !model)
        assert_ok(wolfe_reader_set(reader, "impute", "on"));
    assert_ok(wolfe_reader_open(reader, path.text, model));
    assert_ok(wolfe_reader_next(reader, 0, &problem));
    wolfe_reader_free(reader);
    return problem;
}

/* The kernel between these rows and the training rows. */
static dataset kernel_rows(const wolfe_problem *problem) {
    wolfe_problem *training = read_rows("training", false, NULL);
    const wolfe_matrix *left = wolfe_problem_matrix(problem);
    const wolfe_matrix *right = wolfe_problem_matrix(training);
    const int64_t rows = wolfe_matrix_rows(left), columns = wolfe_matrix_rows(right);
    double *values = ALLOCATE(double, (rows * columns));
    for (int32_t i = 0; i < rows; i++)
        for (int32_t j = 0; j < columns; j++)
            assert_false(laplacian(left, &i, 1, right, &j, 1, values + i * columns + j, NULL));
    const dataset data = dataset_from_dense(values, wolfe_problem_labels(problem), rows, columns);
    free(values);
    wolfe_problem_free(training);
    return data;
}

view kind_rows(const model_kind *kind, const char *name, const wolfe_model *model) {
    if (kind->source == SPARSE_ROWS || kind->source == TABLE_ROWS)
        return (view){.problem = read_rows(name, kind->source == TABLE_ROWS, model)};

    wolfe_problem *text = read_rows(name, false, NULL);
    dataset data = kind->source == KERNEL_ROWS ? kernel_rows(text)
                                               : dataset_from_matrix(wolfe_problem_matrix(text),
                                                                     wolfe_problem_labels(text));
    for (int64_t i = 0; kind->source == TWO_CLASS_ROWS && i < data.rows; i++)
        data.labels[i] = fmin(data.labels[i], 1);
    const view rows = view_create(&data, DENSE_DOUBLE);
    dataset_free(&data);
    wolfe_problem_free(text);
    return rows;
}

typedef wolfe_status (*prediction)(const wolfe_model *, const wolfe_matrix *, const wolfe_options *,
                                   double *, int64_t);

static void append(answer *result, prediction predict, int64_t width, const wolfe_model *model,
                   const wolfe_matrix *rows, int64_t row) {
    double all[64];
    assert_ok(predict(model, rows, NULL, all, LENGTH(all)));
    assert_in_range(result->count + width, 1, LENGTH(result->values));
    memcpy(result->values + result->count, all + row * width, width * sizeof *all);
    result->count += width;
}

answer answer_for(const wolfe_model *model, const wolfe_matrix *rows, int64_t row) {
    answer result = {0};
    const int64_t classes = wolfe_model_class_count(model);
    append(&result, wolfe_predict, 1, model, rows, row);
    append(&result, wolfe_decision_values, wolfe_model_machine_count(model), model, rows, row);
    if (!isnan(wolfe_model_laplace_scale(model)))
        result.values[result.count++] = wolfe_model_laplace_scale(model);
    else if (option_int(wolfe_model_options(model), WOLFE_OPTION_PROBABILITY))
        append(&result, wolfe_probabilities, classes ? classes : 1, model, rows, row);
    return result;
}
