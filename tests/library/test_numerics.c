/* Data that strains floating point: far from the origin, unscaled, degenerate or enormous. */
#include "library/instruction_set.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>

static const storage DOUBLE_FORMS[] = {DENSE_DOUBLE, CSR_DOUBLE};

static dataset pair_of(double positive, double negative) {
    return dataset_from_dense((double[]){positive, negative}, (double[]){1, -1}, 2, 1);
}

static wolfe_model *saved_and_loaded(const wolfe_model *model, wolfe_format format) {
    char bytes[4096];
    int64_t size = 0;
    wolfe_model *copy = NULL;
    assert_ok(wolfe_model_to_bytes(model, format, bytes, sizeof bytes, &size));
    assert_ok(wolfe_model_from_bytes(bytes, size, &copy));
    return copy;
}

static void two_timestamps_train_as_1_and_3_do(void **state) {
    (void)state;
    dataset data = pair_of(1700000001, 1700000003);
    for (int64_t f = 0; f < LENGTH(DOUBLE_FORMS); f++) {
        wolfe_model *model = train_on(&data, DOUBLE_FORMS[f], "gamma=1 cost=100");
        assert_certified(model, &data);
        double *coefficients = machine_coefficients(model, 0);
        assert_near(fabs(coefficients[0]), 1 / (1 - exp(-4)), 5e-7);
        for (wolfe_format format = WOLFE_FORMAT_NATIVE; format <= WOLFE_FORMAT_LIBSVM; format++) {
            wolfe_model *copy = saved_and_loaded(model, format);
            assert_int_equal(count_correct(copy, &data, DENSE_DOUBLE), 2);
            assert_int_equal(count_correct(copy, &data, CSR_DOUBLE), 2);
            wolfe_model_free(copy);
        }
        free(coefficients);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

static void assert_values_within_bound(const wolfe_model *model, const dataset *data,
                                       storage form) {
    reference_machine machine = machine_of(model, data, 0);
    double *values = decision_values(model, data, form);
    double *labels = predicted_labels(model, data, form);
    for (int64_t row = 0; row < data->rows; row++) {
        const sparse_row x = dataset_row(data, row);
        const double value = kernel_sum(&machine, x) + machine.bias;
        assert_near(values[row], value, 1e-9 * decision_scale(&machine, x));
        assert_near(labels[row], value > 0 ? machine.positive : machine.negative, 0);
    }
    free(labels);
    free(values);
    machine_free(&machine);
}

static void assert_exact_in_both_storages(const dataset *data, const char *settings) {
    for (int64_t f = 0; f < LENGTH(DOUBLE_FORMS); f++) {
        print_message("%d columns, %s\n", (int)data->columns, storage_name(DOUBLE_FORMS[f]));
        wolfe_model *model = train_on(data, DOUBLE_FORMS[f], settings);
        assert_certified(model, data);
        assert_values_within_bound(model, data, DENSE_DOUBLE);
        assert_values_within_bound(model, data, CSR_DOUBLE);
        wolfe_model_free(model);
    }
}

/* Centring cures one distant cluster, but not two. */
static void clusters_far_from_the_origin_are_exact(void **state) {
    (void)state;
    const recipe plans[] = {{.rows = 150, .columns = 3}, {.rows = 50, .columns = 300}};
    for (int64_t p = 0; p < LENGTH(plans); p++)
        for (int64_t clusters = 1; clusters <= 2; clusters++) {
            dataset data = dataset_random(plans[p]);
            for (int64_t row = 0; row < data.rows; row++)
                data.values[data.offsets[row]] += row % clusters ? -1e8 : 1e8;
            assert_exact_in_both_storages(&data, "gamma=1 cost=10");
            dataset_free(&data);
        }
}

/* Differences are taken first: of dense copies of the first set, and by merging for the rest. */
static void sparse_rows_with_huge_entries_are_exact(void **state) {
    (void)state;
    const recipe plans[] = {{.rows = 200, .columns = 50, .per_row = 8},
                            {.rows = 200, .columns = 400, .per_row = 8},
                            {.rows = 60, .columns = 3000000, .per_row = 8}};
    for (int64_t p = 0; p < LENGTH(plans); p++) {
        dataset data = dataset_random(plans[p]);
        for (int64_t row = 0; row < data.rows; row += 3)
            data.values[data.offsets[row]] += 1e8;
        wolfe_model *model = train_on(&data, CSR_DOUBLE, "gamma=1 cost=10");
        assert_certified(model, &data);
        assert_values_within_bound(model, &data, CSR_DOUBLE);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void values_beyond_the_range_of_float_are_exact(void **state) {
    (void)state;
    const struct {
        double scale;
        const char *settings;
    } cases[] = {{1e60, "gamma=1e-120"},
                 {1e-60, "gamma=1e120"},
                 {1e60, "kernel=polynomial gamma=1e-120 coef0=1"},
                 {1e30, "kernel=linear cost=1e-60"},
                 {1e-30, "kernel=linear cost=1e60"}};
    for (int64_t c = 0; c < LENGTH(cases); c++) {
        dataset data = dataset_random((recipe){.rows = 60, .columns = 4});
        for (int64_t k = 0; k < data.offsets[data.rows]; k++)
            data.values[k] *= cases[c].scale;
        assert_exact_in_both_storages(&data, cases[c].settings);
        dataset_free(&data);
    }
}

/* Either outcome is right, if the status and the model tell the truth about it. */
static void assert_converges_or_says_not(const dataset *data, const char *settings) {
    for (int64_t f = 0; f < LENGTH(DOUBLE_FORMS); f++) {
        wolfe_model *model = NULL;
        const wolfe_status status = try_training(data, DOUBLE_FORMS[f], settings, &model);
        print_message("%s: %s\n", settings, wolfe_status_string(status));
        if (status == WOLFE_OK) {
            assert_certified(model, data);
        } else {
            assert_true(status == WOLFE_STALLED || status == WOLFE_ITERATION_LIMIT);
            assert_error(status, status, "scal");
            assert_false(wolfe_model_converged(model));
            assert_honest(model, data);
        }
        wolfe_model_free(model);
    }
}

static void columns_of_very_different_sizes(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 100, .columns = 4, .full_precision = true});
    for (int64_t k = 0; k < data.offsets[data.rows]; k += 2)
        data.values[k] *= 1e6;
    assert_exact_in_both_storages(&data, "cost=100");
    assert_exact_in_both_storages(&data, "gamma=1");
    assert_converges_or_says_not(&data, "kernel=linear max-iterations=100000");
    dataset_free(&data);
}

static void a_polynomial_that_cancels_to_noise_ends(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){3, 250000, 4, 250000}, (double[]){1, -1}, 2, 2);
    assert_converges_or_says_not(&data, "kernel=polynomial degree=2");
    assert_converges_or_says_not(&data, "kernel=polynomial degree=2 gamma=0.5");
    dataset_free(&data);
}

static void kernel_overflow_is_an_error(void **state) {
    (void)state;
    dataset data = pair_of(30, 40);
    for (storage form = 0; form < STORAGE_COUNT; form++) {
        wolfe_model *model = NULL;
        assert_error(try_training(&data, form, "kernel=polynomial degree=200 gamma=1", &model),
                     WOLFE_ERROR_OVERFLOW, "kernel");
        assert_null(model);
    }
    dataset_free(&data);
}

static void overflow_in_prediction_is_an_error(void **state) {
    (void)state;
    dataset data = pair_of(1, 2), huge = pair_of(1, 1e200);
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "kernel=polynomial gamma=1");
    view rows = view_create(&huge, DENSE_DOUBLE);
    double out[2];
    assert_status(wolfe_predict(model, rows.matrix, NULL, out, 2), WOLFE_ERROR_OVERFLOW);
    assert_status(wolfe_decision_values(model, rows.matrix, NULL, out, 2), WOLFE_ERROR_OVERFLOW);
    assert_status(wolfe_predict_row(model, huge.values + 1, NULL, 1, out), WOLFE_ERROR_OVERFLOW);
    view_free(&rows);
    wolfe_model_free(model);
    dataset_free(&huge);
    dataset_free(&data);
}

static void an_indefinite_kernel_ends_at_a_kkt_point(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 200, .columns = 5});
    assert_exact_in_both_storages(&data, "kernel=sigmoid gamma=5 coef0=1 cost=100");
    dataset_free(&data);
}

static void one_point_with_both_labels_trains(void **state) {
    (void)state;
    const char *const settings[] = {"kernel=linear", "kernel=polynomial", "", "kernel=sigmoid"};
    for (int point = 0; point <= 1; point++) {
        dataset data = pair_of(point, point);
        for (int64_t s = 0; s < LENGTH(settings); s++)
            for (storage form = 0; form < STORAGE_COUNT; form++) {
                wolfe_model *model = train_on(&data, form, settings[s]);
                assert_certified(model, &data);
                assert_int_equal(check_machine(model, &data, 0).at_bound, 2);
                assert_int_equal(count_correct(model, &data, form), 1);
                wolfe_model_free(model);
            }
        dataset_free(&data);
    }
}

static void a_kernel_that_is_the_identity_trains(void **state) {
    (void)state;
    dataset data = pair_of(1000, 3000);
    assert_exact_in_both_storages(&data, "gamma=1");
    dataset_free(&data);
}

static double peak_mb(void) {
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return (double)usage.ru_maxrss / 1024;
}

/* Even one bit for each column would take 238 MB. */
static void memory_follows_the_non_zeros(void **state) {
    (void)state;
    dataset data = pair_of(1, 1);
    data.columns = 2000000000;
    data.indices[0] = 1999999999;
    const double before = peak_mb();
    const char *const settings[] = {"", "kernel=linear"};
    for (int64_t s = 0; s < LENGTH(settings); s++) {
        wolfe_model *model = train_on(&data, CSR_DOUBLE, settings[s]);
        assert_certified(model, &data);
        assert_int_equal(count_correct(model, &data, CSR_DOUBLE), 2);
        double label = 0;
        assert_ok(wolfe_predict_row(model, data.values, data.indices, 1, &label));
        assert_near(label, 1, 0);
        wolfe_model_free(model);
    }
    assert_at_most(peak_mb() - before, 50);
    dataset_free(&data);
}

/* w.x is some 10^16 times the rounding in w that these costs leave. */
static void a_linear_model_far_from_the_origin_keeps_its_boundary(void **state) {
    (void)state;
    dataset near = dataset_random((recipe){.rows = 300, .columns = 4});
    dataset far = dataset_random((recipe){.rows = 300, .columns = 4});
    for (int64_t k = 0; k < far.offsets[far.rows]; k++) {
        far.values[k] += 1.7e9;
        near.values[k] = far.values[k] - 1.7e9;
    }
    wolfe_model *expected = train_on(&near, DENSE_DOUBLE, "kernel=linear cost=1e6 tolerance=1e-5");
    wolfe_model *model = train_on(&far, DENSE_DOUBLE, "kernel=linear cost=1e6 tolerance=1e-5");
    double *right = decision_values(expected, &near, DENSE_DOUBLE);
    double *values = decision_values(model, &far, DENSE_DOUBLE);
    for (int64_t row = 0; row < far.rows; row++)
        assert_near(values[row], right[row], 1e-4);
    free(values);
    free(right);
    wolfe_model_free(model);
    wolfe_model_free(expected);
    dataset_free(&far);
    dataset_free(&near);
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_linear_model_far_from_the_origin_keeps_its_boundary),
        cmocka_unit_test(memory_follows_the_non_zeros),
        cmocka_unit_test(two_timestamps_train_as_1_and_3_do),
        cmocka_unit_test(clusters_far_from_the_origin_are_exact),
        cmocka_unit_test(sparse_rows_with_huge_entries_are_exact),
        cmocka_unit_test(values_beyond_the_range_of_float_are_exact),
        cmocka_unit_test(columns_of_very_different_sizes),
        cmocka_unit_test(a_polynomial_that_cancels_to_noise_ends),
        cmocka_unit_test(kernel_overflow_is_an_error),
        cmocka_unit_test(overflow_in_prediction_is_an_error),
        cmocka_unit_test(an_indefinite_kernel_ends_at_a_kkt_point),
        cmocka_unit_test(one_point_with_both_labels_trains),
        cmocka_unit_test(a_kernel_that_is_the_identity_trains),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
