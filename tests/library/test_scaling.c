/* Scaling inside the library gives the model that densely scaled rows give. */
#include "library/instruction_set.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static const char *const KINDS[] = {"none", "standard", "minmax", "maxabs"};

/* The definitions, on dense rows. */
static dataset scaled_by_hand(const dataset *data, const dataset *training, wolfe_scale kind) {
    const int64_t columns = training->columns;
    double *values = dataset_to_dense(data), *fitted = dataset_to_dense(training);
    for (int64_t j = 0; j < columns; j++) {
        double low = INFINITY, high = -INFINITY, mean = 0, variance = 0;
        for (int64_t k = j; k < training->rows * columns; k += columns) {
            low = fmin(low, fitted[k]);
            high = fmax(high, fitted[k]);
            mean += fitted[k] / (double)training->rows;
        }
        for (int64_t k = j; k < training->rows * columns; k += columns)
            variance += pow(fitted[k] - mean, 2) / (double)training->rows;
        for (int64_t k = j; k < data->rows * columns; k += columns)
            values[k] = low == high                    ? 0
                        : kind == WOLFE_SCALE_STANDARD ? (values[k] - mean) / sqrt(variance)
                        : kind == WOLFE_SCALE_MINMAX   ? 2 * (values[k] - low) / (high - low) - 1
                                                       : values[k] / fmax(-low, high);
    }
    const dataset result = dataset_from_dense(values, data->labels, data->rows, columns);
    free(fitted);
    free(values);
    return result;
}

/* Columns of very different sizes; the first is far from 0 in every row that has it. */
static dataset uneven_rows(int64_t rows, int64_t columns, int per_row, uint64_t seed) {
    dataset data = dataset_random((recipe){rows, columns, seed, .classes = 3, .per_row = per_row,
                                           .separation = 4, .full_precision = true});
    for (int64_t k = 0; k < data.offsets[rows]; k++)
        data.values[k] =
            (data.values[k] + (data.indices[k] == 0 ? 5 : 0)) * pow(10, data.indices[k] % 5 - 2);
    return data;
}

static void assert_same_values(double *actual, double *expected, int64_t count, double tolerance) {
    for (int64_t k = 0; k < count; k++)
        assert_near(actual[k], expected[k], tolerance * (1 + fabs(expected[k])));
    free(actual);
    free(expected);
}

static double *weights_of(const wolfe_model *model) {
    double *weights = ALLOCATE(double, wolfe_model_columns(model));
    assert_ok(wolfe_model_weights(model, 0, weights, wolfe_model_columns(model)));
    return weights;
}

static double norm_of(const wolfe_model *model) {
    double norm = 0;
    assert_ok(wolfe_model_margin(model, 0, NULL, &norm, NULL));
    return norm;
}

static void assert_like_dense(const dataset *training, const dataset *test, wolfe_scale kind,
                              storage form, const char *settings) {
    char plain[160], scaling[200];
    snprintf(plain, sizeof plain, "tolerance=1e-9 %s", settings);
    snprintf(scaling, sizeof scaling, "%s scale=%s", plain, KINDS[kind]);
    dataset dense = scaled_by_hand(training, training, kind),
            dense_test = scaled_by_hand(test, training, kind);
    wolfe_model *model = train_on(training, form, scaling),
                *expected = train_on(&dense, DENSE_DOUBLE, plain);
    const wolfe_options *used = wolfe_model_options(model);
    const double gamma = option_real(wolfe_model_options(expected), WOLFE_OPTION_GAMMA);
    const double objective = wolfe_model_dual_objective(expected);
    assert_near(option_real(used, WOLFE_OPTION_GAMMA), gamma, 1e-12 * gamma);
    assert_near(wolfe_model_dual_objective(model), objective, 1e-7 * (1 + fabs(objective)));
    assert_near(machine_bias(model, 0), machine_bias(expected, 0),
                1e-5 * (1 + fabs(machine_bias(expected, 0))));
    if (option_int(used, WOLFE_OPTION_KERNEL) != WOLFE_SIGMOID)
        assert_near(norm_of(model), norm_of(expected), 1e-5 * (1 + norm_of(expected)));
    if (option_int(used, WOLFE_OPTION_KERNEL) == WOLFE_LINEAR)
        assert_same_values(weights_of(model), weights_of(expected), training->columns, 1e-5);
    assert_same_values(decision_values(model, test, form),
                       decision_values(expected, &dense_test, DENSE_DOUBLE),
                       test->rows * wolfe_model_machine_count(model), 1e-5);
    if (wolfe_model_class_count(model) > 0)
        assert_same_values(predicted_labels(model, test, form),
                           predicted_labels(expected, &dense_test, DENSE_DOUBLE), test->rows, 0);
    wolfe_model_free(expected);
    wolfe_model_free(model);
    dataset_free(&dense_test);
    dataset_free(&dense);
}

static void every_kernel_and_formulation_matches_dense_scaling(void **state) {
    (void)state;
    static const char *const KERNELS[] = {"linear", "polynomial coef0=1", "rbf",
                                          "sigmoid gamma=0.002 coef0=-0.2"};
    for (int sparse = 0; sparse < 2; sparse++) {
        dataset training = uneven_rows(90, sparse ? 60 : 7, sparse ? 8 : 0, 1);
        dataset test = uneven_rows(40, training.columns, sparse ? 8 : 0, 2);
        for (int k = 0; k < 5 * 3 * (int)LENGTH(KERNELS); k++) {
            /* Linear one-class has w = 0 on standardised rows, and its gap is relative to b = 0. */
            const bool flat = k == 3 * WOLFE_ONE_CLASS;
            char settings[100];
            snprintf(settings, sizeof settings, "formulation=%d nu=0.6 kernel=%s%s", k / 3 % 5,
                     KERNELS[k / 15], flat ? " tolerance=1e-3" : "");
            assert_like_dense(&training, &test, (wolfe_scale)(1 + k % 3),
                              sparse  ? CSR_DOUBLE
                              : k % 2 ? DENSE_DOUBLE
                                      : DENSE_STRIDED,
                              settings);
        }
        if (!sparse) /* whose empty rows are in every class */
            assert_like_dense(&training, &test, WOLFE_SCALE_STANDARD, CSR_DOUBLE, "cost=inf");
        assert_like_dense(&training, &test, WOLFE_SCALE_MINMAX, CSR_DOUBLE,
                          "gamma=1e5"); /* subtracts before it squares */
        dataset_free(&test);
        dataset_free(&training);
    }
}

static void wide_dense_rows_match_too(void **state) {
    (void)state;
    dataset training = uneven_rows(60, 300, 0, 1), test = uneven_rows(20, 300, 0, 2);
    assert_like_dense(&training, &test, WOLFE_SCALE_MINMAX, DENSE_DOUBLE, "kernel=polynomial");
    dataset_free(&test);
    dataset_free(&training);
}

/* The certificate, and the QP with the model that its solution gives. */
static void the_theory_sees_the_scaled_rows(void **state) {
    (void)state;
    enum { ROWS = 40 };
    dataset data = dataset_random((recipe){ROWS, 30, 6, .per_row = 5}),
            dense = scaled_by_hand(&data, &data, WOLFE_SCALE_MINMAX);
    view raw = view_create(&data, CSR_DOUBLE), scaled = view_create(&dense, DENSE_DOUBLE);
    wolfe_options *scaling = options_from("kernel=linear scale=minmax tolerance=1e-9"),
                  *plain = options_from("kernel=linear");
    wolfe_qp *qp = NULL, *expected = NULL;
    assert_ok(wolfe_qp_create(raw.problem, scaling, &qp));
    assert_ok(wolfe_qp_create(scaled.problem, plain, &expected));
    for (int64_t i = 0; i < ROWS; i++) {
        double *row = ALLOCATE(double, ROWS), *expected_row = ALLOCATE(double, ROWS);
        assert_ok(wolfe_matrix_get_row(wolfe_qp_matrix(qp, WOLFE_QP_P), i, row, ROWS));
        assert_ok(
            wolfe_matrix_get_row(wolfe_qp_matrix(expected, WOLFE_QP_P), i, expected_row, ROWS));
        assert_same_values(row, expected_row, ROWS, 1e-12);
    }
    wolfe_model *model = NULL, *recovered = NULL;
    assert_ok(wolfe_train(raw.problem, scaling, &model));
    double alphas[ROWS] = {0}, *coefficients = machine_coefficients(model, 0);
    for (int64_t s = 0; s < wolfe_model_support_count(model); s++)
        alphas[wolfe_model_support_rows(model)[s]] = fabs(coefficients[s]);
    assert_ok(wolfe_model_from_alphas(raw.problem, scaling, alphas, ROWS, 0, &recovered));
    assert_same_values(decision_values(recovered, &data, CSR_DOUBLE),
                       decision_values(model, &data, CSR_DOUBLE), ROWS, 1e-7);
    wolfe_certificate *judged = NULL;
    assert_ok(wolfe_certify(recovered, raw.problem, NULL, &judged));
    assert_int_equal(wolfe_certificate_verdict(judged), WOLFE_OPTIMAL);
    wolfe_certificate_free(judged);
    free(coefficients);
    wolfe_model_free(recovered);
    wolfe_model_free(model);
    wolfe_qp_free(expected);
    wolfe_qp_free(qp);
    wolfe_options_free(plain);
    wolfe_options_free(scaling);
    view_free(&scaled);
    view_free(&raw);
    dataset_free(&dense);
    dataset_free(&data);
}

static wolfe_model *train_weighted(const dataset *data, const double *weights,
                                   const char *settings) {
    view handles = view_create(data, CSR_DOUBLE);
    wolfe_options *options = options_from(settings);
    wolfe_model *model = NULL;
    assert_ok(wolfe_problem_set_weights(handles.problem, weights));
    assert_ok(wolfe_train(handles.problem, options, &model));
    wolfe_options_free(options);
    view_free(&handles);
    return model;
}

static void a_weight_repeats_or_removes_its_row(void **state) {
    (void)state;
    enum { ROWS = 60, COLUMNS = 20 };
    dataset data = uneven_rows(ROWS, COLUMNS, 6, 3);
    double weights[ROWS], repeated[ROWS * COLUMNS], labels[ROWS], *values = dataset_to_dense(&data);
    for (int64_t i = 0, next = 0; i < ROWS; i++) {
        weights[i] = (double)(i % 3);
        for (int64_t copy = 0; copy < i % 3; copy++, next++) {
            memcpy(repeated + next * COLUMNS, values + i * COLUMNS, sizeof(double[COLUMNS]));
            labels[next] = data.labels[i];
        }
    }
    dataset copies = dataset_from_dense(repeated, labels, ROWS, COLUMNS);
    for (int kind = 1; kind < LENGTH(KINDS); kind++) {
        char settings[64];
        snprintf(settings, sizeof settings, "tolerance=1e-9 scale=%s", KINDS[kind]);
        wolfe_model *model = train_weighted(&data, weights, settings),
                    *expected = train_on(&copies, CSR_DOUBLE, settings);
        assert_same_values(decision_values(model, &data, CSR_DOUBLE),
                           decision_values(expected, &data, CSR_DOUBLE), 3 * data.rows, 1e-6);
        wolfe_model_free(expected);
        wolfe_model_free(model);
    }
    dataset_free(&copies);
    free(values);
    dataset_free(&data);
}

static void each_fold_fits_its_own(void **state) {
    (void)state;
    enum { ROWS = 60 };
    static const char SETTINGS[] = "formulation=epsilon-svr scale=minmax folds=3 tolerance=1e-9";
    dataset data = uneven_rows(ROWS, 5, 0, 4);
    data.values[0] *= 1000; /* would flatten its feature for the fold that holds it out, if seen */
    view handles = view_create(&data, CSR_DOUBLE);
    wolfe_options *options = options_from(SETTINGS);
    wolfe_validation *result = NULL;
    assert_ok(wolfe_cross_validate(handles.problem, options, &result));
    const int32_t *folds = wolfe_validation_folds(result);
    double weights[ROWS];
    for (int i = 0; i < ROWS; i++)
        weights[i] = folds[i] != folds[0];
    wolfe_model *model = train_weighted(&data, weights, SETTINGS);
    double *expected = predicted_labels(model, &data, CSR_DOUBLE);
    for (int i = 0; i < ROWS; i++)
        if (folds[i] == folds[0])
            assert_near(wolfe_validation_predictions(result)[i], expected[i], 1e-6);
    free(expected);
    wolfe_model_free(model);
    wolfe_validation_free(result);
    wolfe_options_free(options);
    view_free(&handles);
    dataset_free(&data);
}

static void offsets_and_units_change_nothing(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"scale=standard tolerance=1e-9",
                                           "scale=standard kernel=linear tolerance=1e-9",
                                           "scale=minmax kernel=polynomial tolerance=1e-9"};
    static const double UNITS[] = {1, 0x1p600, 0x1p-600};
    dataset near = dataset_random((recipe){.rows = 80, .columns = 3}),
            far = dataset_random((recipe){.rows = 80, .columns = 3});
    for (int64_t k = 0; k < near.offsets[near.rows]; k++) {
        near.values[k] = round(4096 * near.values[k]) / 256;
        far.values[k] = (near.values[k] + 1e9) * UNITS[near.indices[k]];
    }
    for (int k = 0; k < LENGTH(SETTINGS); k++) {
        wolfe_model *model = train_on(&far, DENSE_DOUBLE, SETTINGS[k]),
                    *expected = train_on(&near, DENSE_DOUBLE, SETTINGS[k]);
        assert_same_values(decision_values(model, &far, DENSE_DOUBLE),
                           decision_values(expected, &near, DENSE_DOUBLE), near.rows, 1e-6);
        wolfe_model_free(expected);
        wolfe_model_free(model);
    }
    dataset_free(&far);
    dataset_free(&near);
}

static double value_of_row(const wolfe_model *model, const double *row, const int32_t *indices,
                           int64_t count) {
    double value = NAN;
    assert_ok(wolfe_decision_row(model, row, indices, count, &value, 1));
    return value;
}

static void constant_and_unseen_features_are_ignored(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){10, 7, 0, 30, 7, 0}, (double[]){-1, 1}, 2, 3);
    wolfe_model *model = train_on(&data, CSR_DOUBLE, "scale=minmax gamma=0.25 cost=100");
    /* The two rows go to -1 and 1, and 25 to 0.5. */
    const double expected = (exp(-0.0625) - exp(-0.5625)) / (1 - exp(-1));
    assert_near(value_of_row(model, (double[]){25, -3, 8, 9}, (int32_t[]){0, 1, 2, 5000}, 4),
                expected, 1e-6);
    double label = 0;
    assert_error(wolfe_predict_row(model, (double[]){25, NAN, 0}, NULL, 3, &label),
                 WOLFE_ERROR_DATA, "column 1");
    assert_error(wolfe_predict_row(model, (double[]){INFINITY}, (int32_t[]){5000}, 1, &label),
                 WOLFE_ERROR_DATA, "column 5000");
    wolfe_model_free(model);

    data.values[0] = 30;
    model = train_on(&data, DENSE_DOUBLE, "scale=standard kernel=polynomial");
    assert_near(value_of_row(model, (double[]){1, 2, 3}, NULL, 3), 0, 1e-12);
    wolfe_model_free(model);
    data.values[0] = NAN;
    assert_error(try_training(&data, CSR_DOUBLE, "scale=maxabs", &model), WOLFE_ERROR_DATA,
                 "row 0, column 0");
    data.values[0] = -1.7e308;
    assert_error(try_training(&data, CSR_DOUBLE, "scale=maxabs", &model), WOLFE_ERROR_OVERFLOW,
                 "feature 1");
    dataset_free(&data);
}

static long peak_kib(void) {
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return usage.ru_maxrss;
}

/* Dense, the 100,000 features that occur would take 800 MB. */
static void memory_follows_the_nonzeros(void **state) {
    (void)state;
    enum { ROWS = 1000, PER_ROW = 100 };
    const int64_t entries = (int64_t)ROWS * PER_ROW, before = peak_kib();
    dataset data = {ROWS,
                    2000000000,
                    ALLOCATE(int64_t, ROWS + 1),
                    ALLOCATE(int32_t, entries),
                    ALLOCATE(double, entries),
                    .labels = ALLOCATE(double, ROWS)};
    for (int32_t k = 0; k < entries; k++) {
        const int32_t row = k / PER_ROW;
        data.offsets[row + 1] = k + 1;
        data.indices[k] = k % PER_ROW * 20000000 + row;
        data.values[k] = 1 + k % 7;
        data.labels[row] = row % 2;
    }
    wolfe_model *model = train_on(&data, CSR_DOUBLE, "scale=standard kernel=polynomial degree=2");
    assert_int_equal(count_correct(model, &data, CSR_DOUBLE), ROWS);
    assert_at_most((double)(peak_kib() - before), 200 << 10);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void auto_goes_by_density_and_not_by_storage(void **state) {
    (void)state;
    for (int k = 0; k < 4; k++) {
        dataset data = uneven_rows(40, 50, k % 2 ? 5 : 0, 5);
        wolfe_model *model = train_on(&data, k / 2 ? CSR_FLOAT : DENSE_FLOAT, "scale=auto");
        assert_int_equal(option_int(wolfe_model_options(model), WOLFE_OPTION_SCALE),
                         k % 2 ? WOLFE_SCALE_MAXABS : WOLFE_SCALE_STANDARD);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static int64_t guide_score(const char *training_name, const char *test_name, const char *settings) {
    wolfe_problem *training = NULL, *test = NULL;
    wolfe_model *model = NULL;
    assert_ok(wolfe_problem_read(shared_file(training_name).text, &training));
    assert_ok(wolfe_problem_read(shared_file(test_name).text, &test));
    wolfe_options *options = options_from(settings);
    assert_ok(wolfe_train(training, options, &model));
    dataset rows = dataset_from_matrix(wolfe_problem_matrix(test), wolfe_problem_labels(test));
    const int64_t correct = count_correct(model, &rows, CSR_DOUBLE);
    dataset_free(&rows);
    wolfe_model_free(model);
    wolfe_options_free(options);
    wolfe_problem_free(test);
    wolfe_problem_free(training);
    return correct;
}

/* The figures of test_references.c, which scales by hand. */
static void the_guide_is_reproduced(void **state) {
    (void)state;
    const char *one = "data/svmguide1.gz", *one_test = "data/svmguide1.t.gz";
    const char *three = "data/svmguide3.gz", *three_test = "data/svmguide3.t.gz";
    assert_int_equal(guide_score(one, one_test, "scale=minmax gamma=0.25 tolerance=1e-8"), 3845);
    assert_int_equal(guide_score(one, one_test, "scale=minmax cost=2 gamma=2"), 3875);
    assert_int_equal(guide_score(three, three_test, "scale=minmax gamma=0.045454545454545456"), 5);
    assert_int_equal(guide_score(three, three_test, "scale=minmax cost=128 gamma=0.125"), 36);
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_follows_the_nonzeros), /* first, while the peak is low */
        cmocka_unit_test(every_kernel_and_formulation_matches_dense_scaling),
        cmocka_unit_test(wide_dense_rows_match_too),
        cmocka_unit_test(the_theory_sees_the_scaled_rows),
        cmocka_unit_test(a_weight_repeats_or_removes_its_row),
        cmocka_unit_test(each_fold_fits_its_own),
        cmocka_unit_test(offsets_and_units_change_nothing),
        cmocka_unit_test(constant_and_unseen_features_are_ignored),
        cmocka_unit_test(auto_goes_by_density_and_not_by_storage),
        cmocka_unit_test(the_guide_is_reproduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
