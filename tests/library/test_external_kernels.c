/* Precomputed and callback kernels give the models that the same kernel gives when built in. */
#include "support/support.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 4 };
#define BUILT_IN "kernel=rbf gamma=0.5"

static double rbf(const double *x, const double *y) {
    double sum = 0;
    for (int k = 0; k < COLUMNS; k++)
        sum += (x[k] - y[k]) * (x[k] - y[k]);
    return exp(-0.5 * sum);
}

static double dot(const double *x, const double *y) {
    return x[0] * y[0] + x[1] * y[1] + x[2] * y[2] + x[3] * y[3];
}

/* Indefinite, with a zero diagonal, and mostly zeros elsewhere. */
static double ring(const double *x, const double *y) {
    return rbf(x, y) < 1 ? fmax(rbf(x, y) - 0.5, 0) : 0;
}

typedef struct {
    double (*function)(const double *, const double *);
    atomic_long values, calls;
    long failing_call;             /* counted from 1 */
    const wolfe_matrix *only_left; /* if set, any other is a failure */
} counted_kernel;

static int fill(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                const wolfe_matrix *right, const int32_t *right_rows, int64_t right_count,
                double *block, void *user) {
    counted_kernel *kernel = user;
    kernel->values += left_count * right_count;
    if (++kernel->calls == kernel->failing_call ||
        (kernel->only_left && wolfe_matrix_rows(left) != wolfe_matrix_rows(kernel->only_left)))
        return 7;
    for (int64_t k = 0; k < left_count * right_count; k++) {
        double x[COLUMNS], y[COLUMNS];
        if (wolfe_matrix_get_row(left, left_rows[k / right_count], x, COLUMNS) != WOLFE_OK ||
            wolfe_matrix_get_row(right, right_rows[k % right_count], y, COLUMNS) != WOLFE_OK)
            return 1;
        block[k] = kernel->function(x, y);
    }
    return 0;
}

static dataset random_rows(int64_t rows, int classes, uint64_t seed) {
    return dataset_random((recipe){rows, COLUMNS, seed, .classes = classes, .separation = 3});
}

static dataset gram_of(double (*function)(const double *, const double *), const dataset *rows,
                       const dataset *training) {
    double *x = dataset_to_dense(rows), *y = dataset_to_dense(training),
           *values = ALLOCATE(double, rows->rows * training->rows);
    for (int64_t k = 0; k < rows->rows * training->rows; k++)
        values[k] = function(x + k / training->rows * COLUMNS, y + k % training->rows * COLUMNS);
    const dataset gram = dataset_from_dense(values, rows->labels, rows->rows, training->rows);
    free(values);
    free(y);
    free(x);
    return gram;
}

static wolfe_status try_callback(const dataset *data, counted_kernel *kernel, const char *settings,
                                 wolfe_model **model) {
    view handles = view_create(data, DENSE_DOUBLE);
    wolfe_options *options = options_from(settings);
    assert_ok(wolfe_options_set_kernel_callback(options, fill, kernel));
    const wolfe_status status = wolfe_train(handles.problem, options, model);
    wolfe_options_free(options);
    view_free(&handles);
    return status;
}

static void assert_values(double *actual, const double *expected, int64_t count, double tolerance) {
    for (int64_t k = 0; k < count; k++)
        assert_near(actual[k], expected[k], tolerance);
    free(actual);
}

static void every_formulation_matches_the_built_in_kernel(void **state) {
    (void)state;
    static const char *const FORMS[] = {"cost=5",
                                        "cost=inf",
                                        "multiclass=ovr probability=on",
                                        "formulation=nu-svc",
                                        "formulation=one-class",
                                        "formulation=epsilon-svr",
                                        "formulation=nu-svr"};
    dataset training = random_rows(150, 3, 1), test = random_rows(30, 3, 2);
    dataset gram = gram_of(rbf, &training, &training), test_gram = gram_of(rbf, &test, &training);
    for (int k = 0; k < LENGTH(FORMS); k++) {
        char settings[128];
        snprintf(settings, sizeof settings, "%s tolerance=1e-7 " BUILT_IN, FORMS[k]);
        wolfe_model *built_in = train_on(&training, DENSE_DOUBLE, settings), *model = NULL;
        double *(*outputs)(const wolfe_model *, const dataset *, storage) =
            k == 2 ? probabilities_of : decision_values;
        double *expected = outputs(built_in, &test, DENSE_DOUBLE);
        const int64_t count = test.rows * wolfe_model_machine_count(built_in);
        const double tolerance = k == 2 ? 0.02 : 1e-4; /* Platt's folds are solved only roughly */
        counted_kernel kernel = {.function = rbf};
        assert_ok(try_callback(&training, &kernel, settings, &model));
        assert_values(outputs(model, &test, CSR_DOUBLE), expected, count, tolerance);
        wolfe_model_free(model);
        snprintf(settings, sizeof settings, "%s tolerance=1e-7 kernel=precomputed scale=auto",
                 FORMS[k]);
        for (int form = 0; form < STORAGE_COUNT; form++) {
            const bool rounded = form == DENSE_FLOAT || form == CSR_FLOAT;
            if (rounded && k == 1) /* its huge alphas would magnify the rounding */
                continue;
            model = train_on(&gram, (storage)form, settings);
            assert_values(outputs(model, &test_gram, (storage)form), expected, count, tolerance);
            wolfe_model_free(model);
        }
        free(expected);
        wolfe_model_free(built_in);
    }
    dataset_free(&test_gram);
    dataset_free(&gram);
    dataset_free(&test);
    dataset_free(&training);
}

static double validated(const dataset *data, const char *settings, counted_kernel *kernel) {
    view handles = view_create(data, DENSE_DOUBLE);
    wolfe_options *options = options_from(settings);
    wolfe_validation *result = NULL;
    if (kernel)
        assert_ok(wolfe_options_set_kernel_callback(options, fill, kernel));
    assert_ok(wolfe_cross_validate(handles.problem, options, &result));
    const double score = wolfe_validation_score(result, WOLFE_ROC_AUC);
    wolfe_validation_free(result);
    wolfe_options_free(options);
    view_free(&handles);
    return score;
}

static void folds_see_the_same_kernel(void **state) {
    (void)state;
    dataset data = random_rows(100, 2, 3), gram = gram_of(rbf, &data, &data);
    const double expected = validated(&data, "tolerance=1e-8 " BUILT_IN, NULL);
    assert_near(validated(&gram, "tolerance=1e-8 kernel=precomputed", NULL), expected, 1e-12);
    assert_near(validated(&data, "tolerance=1e-8", &(counted_kernel){.function = rbf}), expected,
                1e-12);
    dataset_free(&gram);
    dataset_free(&data);
}

static wolfe_verdict verdict_on(const wolfe_model *model, const dataset *data) {
    view handles = view_create(data, CSR_DOUBLE);
    wolfe_certificate *certified = NULL;
    assert_ok(wolfe_certify(model, handles.problem, NULL, &certified));
    const wolfe_verdict verdict = wolfe_certificate_verdict(certified);
    wolfe_certificate_free(certified);
    view_free(&handles);
    return verdict;
}

static void an_indefinite_kernel_ends_at_a_kkt_point(void **state) {
    (void)state;
    dataset data = random_rows(120, 2, 4), gram = gram_of(ring, &data, &data),
            other = gram_of(rbf, &data, &data);
    wolfe_model *model = train_on(&gram, CSR_DOUBLE, "kernel=precomputed cost=10");
    assert_int_equal(verdict_on(model, &gram), WOLFE_KKT_POINT);
    assert_int_equal(verdict_on(model, &other), WOLFE_NOT_OPTIMAL);
    wolfe_model_free(model);
    counted_kernel kernel = {.function = ring};
    assert_ok(try_callback(&data, &kernel, "cost=10", &model));
    assert_int_equal(verdict_on(model, &data), WOLFE_KKT_POINT);
    wolfe_model_free(model);
    model = train_on(&gram, CSR_DOUBLE, "kernel=precomputed formulation=nu-svc nu=0.8");
    assert_at_most(wolfe_model_kkt_violation(model), 1e-3);
    wolfe_model_free(model);
    dataset_free(&other);
    dataset_free(&gram);
    dataset_free(&data);
}

static void distances_in(const dataset *data, const char *settings, double *distances) {
    wolfe_model *model = train_on(data, DENSE_DOUBLE, settings);
    view handles = view_create(data, DENSE_DOUBLE);
    wolfe_geometry *geometry = NULL;
    assert_ok(wolfe_geometry_create(model, handles.problem, NULL, &geometry));
    assert_ok(
        wolfe_geometry_measure(geometry, 0, NULL, distances, NULL, NULL, NULL, NULL, data->rows));
    wolfe_geometry_free(geometry);
    view_free(&handles);
    wolfe_model_free(model);
}

static void training_rows_have_their_distances(void **state) {
    (void)state;
    dataset data = random_rows(50, 2, 3), gram = gram_of(rbf, &data, &data);
    double expected[50], *actual = ALLOCATE(double, 50);
    distances_in(&data, "tolerance=1e-8 " BUILT_IN, expected);
    distances_in(&gram, "tolerance=1e-8 kernel=precomputed", actual);
    assert_values(actual, expected, data.rows, 1e-6);
    dataset_free(&gram);
    dataset_free(&data);
}

static void overlapping_classes_are_not_separable(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){200, COLUMNS, 5, .separation = 0.5}),
            gram = gram_of(dot, &data, &data);
    counted_kernel kernel = {.function = dot};
    wolfe_model *model = NULL;
    assert_status(try_callback(&data, &kernel, "cost=inf", &model), WOLFE_ERROR_NOT_SEPARABLE);
    assert_error(try_callback(&data, &kernel, "formulation=nu-svc nu=0.05", &model),
                 WOLFE_ERROR_DATA, "not separable");
    for (storage form = DENSE_DOUBLE; form <= DENSE_FLOAT; form++) {
        assert_status(try_training(&gram, form, "kernel=precomputed cost=inf", &model),
                      WOLFE_ERROR_NOT_SEPARABLE);
        assert_error(
            try_training(&gram, form, "kernel=precomputed formulation=nu-svc nu=0.05", &model),
            WOLFE_ERROR_DATA, "not separable");
    }
    dataset_free(&gram);
    dataset_free(&data);
}

static void a_bad_matrix_is_refused_by_place(void **state) {
    (void)state;
    dataset data = random_rows(100, 2, 6), gram = gram_of(rbf, &data, &data);
    wolfe_model *model = NULL;
    assert_error(try_training(&data, DENSE_DOUBLE, "kernel=precomputed", &model), WOLFE_ERROR_DATA,
                 "100 rows and 4 columns");
    assert_error(try_training(&gram, DENSE_DOUBLE, "kernel=precomputed scale=minmax", &model),
                 WOLFE_ERROR_ARGUMENT, "cannot be scaled");
    double *entry = &gram.values[90 * 100 + 3];
    *entry += 1e-6;
    model = train_on(&gram, DENSE_DOUBLE, "kernel=precomputed cost=1000 tolerance=1e-9");
    assert_int_equal(verdict_on(model, &gram), WOLFE_KKT_POINT);
    wolfe_model_free(model);
    *entry += 0.01;
    assert_error(try_training(&gram, CSR_DOUBLE, "kernel=precomputed", &model), WOLFE_ERROR_DATA,
                 "not symmetric: K(row 3, row 90)");
    *entry = INFINITY;
    assert_error(try_training(&gram, DENSE_FLOAT, "kernel=precomputed", &model), WOLFE_ERROR_DATA,
                 "row 90, column 3 is inf");
    dataset_free(&gram);
    dataset_free(&data);
}

static void prediction_reads_only_the_support_vectors_columns(void **state) {
    (void)state;
    enum { ROWS = 100 };
    dataset data = random_rows(ROWS, 2, 7), gram = gram_of(rbf, &data, &data);
    wolfe_model *model = train_on(&gram, DENSE_DOUBLE, "kernel=precomputed cost=10");
    const int64_t count = wolfe_model_support_count(model), *rows = wolfe_model_support_rows(model);
    double full[ROWS + 1], compact[ROWS], expected = 0, value = 0;
    int32_t indices[ROWS];
    assert_in_range(count, 2, ROWS / 2);
    assert_ok(wolfe_decision_row(model, gram.values, NULL, ROWS, &expected, 1));
    for (int i = 0; i <= ROWS; i++)
        full[i] = NAN;
    for (int64_t s = 0; s < count; s++) {
        full[rows[s]] = compact[s] = gram.values[rows[s]];
        indices[s] = (int32_t)rows[s];
    }
    const struct {
        const double *row;
        const int32_t *indices;
        int64_t count;
    } forms[] = {{full, NULL, ROWS},
                 {full, NULL, rows[count - 1] + 1},
                 {compact, NULL, count},
                 {compact, indices, count}};
    for (int k = 0; k < LENGTH(forms); k++) {
        assert_ok(
            wolfe_decision_row(model, forms[k].row, forms[k].indices, forms[k].count, &value, 1));
        assert_near(value, expected, 0);
    }
    assert_error(wolfe_predict_row(model, full, NULL, rows[count - 1], &value),
                 WOLFE_ERROR_ARGUMENT, "the model needs");
    assert_error(wolfe_predict_row(model, full, NULL, ROWS + 1, &value), WOLFE_ERROR_ARGUMENT,
                 "only 100 training rows");
    compact[1] = NAN;
    assert_error(wolfe_predict_row(model, compact, NULL, count, &value), WOLFE_ERROR_DATA,
                 "row 0, column 1 is nan");
    assert_ok(wolfe_model_margin(model, 0, NULL, &value, NULL));
    assert_true(isnan(value));
    wolfe_model_free(model);
    dataset_free(&gram);
    dataset_free(&data);
}

static void a_callback_is_cached_and_predicts_from_support_vectors(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){1200, COLUMNS, 8, .separation = 2}),
            test = random_rows(50, 2, 9);
    counted_kernel cached = {.function = rbf}, uncached = {.function = rbf};
    wolfe_model *model = NULL, *other = NULL;
    assert_ok(try_callback(&data, &cached, "cost=100", &model));
    assert_ok(try_callback(&data, &uncached, "cost=100 cache-mb=0", &other));
    assert_near(wolfe_model_dual_objective(other), wolfe_model_dual_objective(model),
                1e-5 * wolfe_model_dual_objective(model));
    assert_at_most((double)cached.values, (double)(data.rows * data.rows));
    assert_at_most(2 * (double)cached.values, (double)uncached.values);

    cached.values = 0;
    cached.only_left = wolfe_model_support_vectors(model);
    free(predicted_labels(model, &test, DENSE_DOUBLE));
    assert_int_equal(cached.values, test.rows * wolfe_model_support_count(model));
    wolfe_model_free(other);
    wolfe_model_free(model);
    dataset_free(&test);
    dataset_free(&data);
}

static double undefined_far_apart(const double *x, const double *y) {
    return rbf(x, y) < 0.05 ? NAN : rbf(x, y);
}

static double lopsided(const double *x, const double *y) {
    return rbf(x, y) + x[0];
}

static void a_callback_can_fail_at_any_call(void **state) {
    (void)state;
    dataset data = random_rows(40, 3, 10);
    wolfe_model *model = NULL;
    counted_kernel sound = {.function = rbf};
    assert_ok(try_callback(&data, &sound, "probability=on", &model));
    for (long call = 1; call <= sound.calls; call++) {
        wolfe_model *unmade = NULL;
        assert_error(try_callback(&data, &(counted_kernel){.function = rbf, .failing_call = call},
                                  "probability=on", &unmade),
                     WOLFE_ERROR_CALLBACK, "returning 7");
    }
    double label = 0;
    sound.failing_call = sound.calls + 1;
    assert_status(wolfe_predict_row(model, data.values, NULL, COLUMNS, &label),
                  WOLFE_ERROR_CALLBACK);
    wolfe_model_free(model);
    assert_error(
        try_callback(&data, &(counted_kernel){.function = undefined_far_apart}, "", &model),
        WOLFE_ERROR_CALLBACK, "gave nan for left row");
    assert_error(try_callback(&data, &(counted_kernel){.function = lopsided}, "", &model),
                 WOLFE_ERROR_DATA, "not symmetric");
    assert_error(try_training(&data, DENSE_DOUBLE, "kernel=5", &model), WOLFE_ERROR_ARGUMENT,
                 "wolfe_options_set_kernel_callback");
    dataset_free(&data);
}

static void a_loaded_model_needs_its_callback_back(void **state) {
    const file_path path = path_in(*state, "model");
    dataset data = random_rows(40, 2, 11);
    counted_kernel kernel = {.function = rbf};
    wolfe_model *model = NULL, *loaded = NULL, *built_in = train_on(&data, DENSE_DOUBLE, "");
    assert_ok(try_callback(&data, &kernel, "", &model));
    assert_error(wolfe_model_save(model, path.text, WOLFE_FORMAT_LIBSVM), WOLFE_ERROR_UNSUPPORTED,
                 "callback");
    assert_ok(wolfe_model_save(model, path.text, WOLFE_FORMAT_NATIVE));
    assert_ok(wolfe_model_load(path.text, &loaded));
    double value = 0, *expected = decision_values(model, &data, DENSE_DOUBLE);
    assert_error(wolfe_predict_row(loaded, data.values, NULL, COLUMNS, &value),
                 WOLFE_ERROR_UNSUPPORTED, "wolfe_model_set_kernel_callback");
    assert_status(wolfe_model_margin(loaded, 0, NULL, &value, NULL), WOLFE_ERROR_UNSUPPORTED);
    assert_status(wolfe_model_set_kernel_callback(built_in, fill, &kernel), WOLFE_ERROR_ARGUMENT);
    assert_ok(wolfe_model_set_kernel_callback(loaded, fill, &kernel));
    assert_values(decision_values(loaded, &data, DENSE_DOUBLE), expected, data.rows, 0);
    assert_ok(wolfe_decision_row(loaded, data.values, data.indices, COLUMNS, &value, 1));
    assert_near(value, expected[0], 1e-12);
    free(expected);
    wolfe_model_free(built_in);
    wolfe_model_free(loaded);
    wolfe_model_free(model);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_formulation_matches_the_built_in_kernel),
        cmocka_unit_test(folds_see_the_same_kernel),
        cmocka_unit_test(an_indefinite_kernel_ends_at_a_kkt_point),
        cmocka_unit_test(training_rows_have_their_distances),
        cmocka_unit_test(overlapping_classes_are_not_separable),
        cmocka_unit_test(a_bad_matrix_is_refused_by_place),
        cmocka_unit_test(prediction_reads_only_the_support_vectors_columns),
        cmocka_unit_test(a_callback_is_cached_and_predicts_from_support_vectors),
        cmocka_unit_test(a_callback_can_fail_at_any_call),
        cmocka_unit_test_setup_teardown(a_loaded_model_needs_its_callback_back, temp_folder_create,
                                        temp_folder_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
