/* The hard margin, its witness, and the two conventions for the soft one. */
#include "library/instruction_set.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

static void the_margin_is_the_distance_between_the_hulls(void **state) {
    (void)state;
    /* The segment from (0, -1) to (0, 3), and the point (2, 0): w = (1, 0) and b = -1. */
    dataset data = dataset_from_dense((double[]){0, -1, 0, 3, 2, 0, 5, 5, -4, 1},
                                      (double[]){-1, -1, 1, 1, -1}, 5, 2);
    for (storage form = 0; form < STORAGE_COUNT; form++) {
        wolfe_model *model = train_on(&data, form, "kernel=linear cost=inf tolerance=1e-10");
        double *coefficients = machine_coefficients(model, 0);
        assert_int_equal(wolfe_model_support_count(model), 3);
        assert_near(coefficients[0], -0.375, 1e-9);
        assert_near(coefficients[1], -0.125, 1e-9);
        assert_near(coefficients[2], 0.5, 1e-9);
        assert_near(machine_bias(model, 0), -1, 1e-9);
        assert_certified(model, &data);
        free(coefficients);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

static void separable_problems_are_certified(void **state) {
    (void)state;
    static const struct {
        recipe plan;
        const char *settings;
    } CASES[] = {
        {{.rows = 700, .columns = 4, .separation = 12}, "kernel=linear cost=inf"},
        {{.rows = 200, .columns = 300, .classes = 3}, "kernel=linear cost=inf"},
        {{.rows = 300, .columns = 900, .per_row = 30}, "cost=inf"},
        {{.rows = 500, .columns = 6}, "cost=inf"},
        {{.rows = 300, .columns = 10, .classes = 4}, "cost=inf tolerance=1e-7"},
        {{.rows = 200, .columns = 8}, "kernel=polynomial coef0=1 cost=inf"},
    };
    for (int64_t k = 0; k < LENGTH(CASES); k++) {
        dataset data = dataset_random(CASES[k].plan);
        for (int64_t row = 0; row < data.rows; row++) /* empty rows are all one point */
            data.labels[row] *= dataset_row(&data, row).count > 0;
        wolfe_model *model = train_on(&data, CSR_DOUBLE, CASES[k].settings);
        assert_certified(model, &data);
        assert_int_equal(count_correct(model, &data, CSR_DOUBLE), data.rows);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

/* The witness's two points are no further apart, under this kernel, than it says. */
static void assert_witness(const dataset *data, const char *settings, reference_kernel kernel) {
    view handles = view_create(data, DENSE_DOUBLE);
    wolfe_options *options = options_from(settings);
    wolfe_witness *witness = NULL;
    wolfe_model *model = NULL;
    assert_error(wolfe_train_or_witness(handles.problem, options, &witness, &model),
                 WOLFE_ERROR_NOT_SEPARABLE, "not separable");
    assert_null(model);

    const int64_t *rows = wolfe_witness_rows(witness), count = wolfe_witness_count(witness);
    const double *weights = wolfe_witness_weights(witness), first = data->labels[rows[0]];
    double sums[2] = {0};
    long double squared = 0;
    for (int64_t i = 0; i < count; i++) {
        assert_true(weights[i] > 0 && (i == 0 || rows[i] > rows[i - 1]));
        sums[data->labels[rows[i]] == first] += weights[i];
        for (int64_t j = 0; j < count; j++)
            squared +=
                (data->labels[rows[i]] == data->labels[rows[j]] ? 1.0L : -1.0L) * weights[i] *
                weights[j] *
                kernel_value(&kernel, dataset_row(data, rows[i]), dataset_row(data, rows[j]));
    }
    assert_near(sums[0], 1, 1e-11);
    assert_near(sums[1], 1, 1e-11);
    assert_at_most(sqrt(fmax((double)squared, 0)), wolfe_witness_margin_bound(witness));
    assert_at_most(wolfe_witness_margin_bound(witness), wolfe_witness_floor(witness));

    assert_error(wolfe_train(handles.problem, options, &model), WOLFE_ERROR_NOT_SEPARABLE, "floor");
    wolfe_witness_free(witness);
    wolfe_options_free(options);
    view_free(&handles);
}

static void overlapping_classes_have_a_witness(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 900, .columns = 2, .classes = 3});
    assert_witness(&data, "kernel=linear cost=inf", (reference_kernel){WOLFE_LINEAR, 0, 0, 0});
    assert_witness(&data, "gamma=1 cost=inf", (reference_kernel){WOLFE_RBF, 1, 0, 0});
    assert_witness(&data, "kernel=polynomial gamma=1 coef0=1 cost=inf",
                   (reference_kernel){WOLFE_POLYNOMIAL, 1, 1, 3});
    dataset_free(&data);

    /* More columns than rows, but the shortest rows share too few of them. */
    data = dataset_random((recipe){.rows = 300, .columns = 900, .per_row = 30});
    for (int64_t row = 0; row < data.rows; row++)
        data.labels[row] *= dataset_row(&data, row).count > 0;
    assert_witness(&data, "kernel=linear cost=inf", (reference_kernel){WOLFE_LINEAR, 0, 0, 0});
    dataset_free(&data);
}

static void one_point_in_both_classes_has_a_witness(void **state) {
    (void)state;
    dataset pair = dataset_from_dense((double[]){1, 1}, (double[]){1, -1}, 2, 1);
    assert_witness(&pair, "kernel=linear cost=inf", (reference_kernel){WOLFE_LINEAR, 0, 0, 0});
    assert_witness(&pair, "gamma=1 cost=inf", (reference_kernel){WOLFE_RBF, 1, 0, 0});
    dataset_free(&pair);

    dataset data = dataset_random((recipe){.rows = 800, .columns = 20, .duplicates = 0.01});
    assert_witness(&data, "gamma=2 cost=inf", (reference_kernel){WOLFE_RBF, 2, 0, 0});
    dataset_free(&data);
}

static void the_verdict_does_not_depend_on_units(void **state) {
    (void)state;
    for (int power = -60; power <= 60; power += 30) {
        const double unit = pow(10, power);
        dataset data = dataset_from_dense((double[]){-unit, 0, 1e-3 * unit, unit},
                                          (double[]){0, 0, 1, 1}, 4, 1);
        wolfe_model *model = train_on(&data, DENSE_DOUBLE, "kernel=linear cost=inf");
        double weight = 0;
        assert_ok(wolfe_model_weights(model, 0, &weight, 1));
        assert_near(weight * unit, 2000, 2);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void an_indefinite_kernel_is_refused(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 20, .columns = 2});
    wolfe_model *model = NULL;
    assert_error(try_training(&data, DENSE_DOUBLE, "kernel=sigmoid cost=inf", &model),
                 WOLFE_ERROR_ARGUMENT, "semidefinite");
    assert_error(try_training(&data, DENSE_DOUBLE, "kernel=polynomial coef0=-1 cost=inf", &model),
                 WOLFE_ERROR_ARGUMENT, "semidefinite");
    dataset_free(&data);
}

static void a_run_that_stops_short_says_so(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 500, .columns = 6});
    wolfe_model *model = NULL;
    assert_status(try_training(&data, DENSE_DOUBLE, "cost=inf max-iterations=50", &model),
                  WOLFE_ITERATION_LIMIT);
    assert_true(assert_honest(model, &data) > 1e-3);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void the_mean_of_the_slacks_divides_the_cost_by_the_rows(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 256, .columns = 3, .duplicates = 0.2});
    wolfe_model *mean = train_on(&data, DENSE_DOUBLE, "cost=512 slack=mean");
    wolfe_model *sum = train_on(&data, DENSE_DOUBLE, "cost=2");
    double *a = machine_coefficients(mean, 0), *b = machine_coefficients(sum, 0);
    assert_int_equal(wolfe_model_support_count(mean), wolfe_model_support_count(sum));
    assert_memory_equal(a, b, (size_t)wolfe_model_support_count(sum) * sizeof *a);
    free(a);
    free(b);
    wolfe_model_free(mean);
    wolfe_model_free(sum);
    dataset_free(&data);
}

static void each_pair_counts_its_own_rows(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){0, 1, 2, 3, 4}, (double[]){0, 1, 2, 2, 2}, 5, 1);
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "kernel=linear cost=0.01 slack=mean");
    double *two_rows = machine_coefficients(model, 0), *four_rows = machine_coefficients(model, 1);
    assert_near(two_rows[0], -0.01 / 2, 0);
    assert_near(four_rows[0], -0.01 / 4, 0);
    free(two_rows);
    free(four_rows);
    wolfe_model_free(model);
    dataset_free(&data);
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_margin_is_the_distance_between_the_hulls),
        cmocka_unit_test(separable_problems_are_certified),
        cmocka_unit_test(overlapping_classes_have_a_witness),
        cmocka_unit_test(one_point_in_both_classes_has_a_witness),
        cmocka_unit_test(the_verdict_does_not_depend_on_units),
        cmocka_unit_test(an_indefinite_kernel_is_refused),
        cmocka_unit_test(a_run_that_stops_short_says_so),
        cmocka_unit_test(the_mean_of_the_slacks_divides_the_cost_by_the_rows),
        cmocka_unit_test(each_pair_counts_its_own_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
