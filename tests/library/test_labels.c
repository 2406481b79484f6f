/* Which labels make classes, and which make an error. */
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

/* One column; row i is at x = i. */
static dataset line_of(const double *labels, int64_t rows) {
    double *values = ALLOCATE(double, rows);
    for (int64_t row = 0; row < rows; row++)
        values[row] = (double)row;
    const dataset data = dataset_from_dense(values, labels, rows, 1);
    free(values);
    return data;
}

static void assert_untrainable(const double *labels, int64_t rows, const char *words) {
    dataset data = line_of(labels, rows);
    wolfe_model *model = NULL;
    const wolfe_status status = try_training(&data, DENSE_DOUBLE, "", &model);
    assert_true(status == WOLFE_ERROR_DATA || status == WOLFE_ERROR_UNSUPPORTED);
    assert_error(status, status, words);
    assert_null(model);
    dataset_free(&data);
}

static void any_two_numbers_are_two_classes(void **state) {
    (void)state;
    const double pairs[][2] = {{0.2, 0.7},      {3e9, 4e9},  {-2, -1},
                               {-1e300, 1e300}, {0, 1e-310}, {1, 1 + 0x1p-52}};
    for (int64_t p = 0; p < LENGTH(pairs); p++) {
        const double low = pairs[p][0], high = pairs[p][1];
        dataset data = line_of((double[]){high, high, low, low}, 4);
        wolfe_model *model = train_on(&data, DENSE_DOUBLE, "");
        assert_int_equal(wolfe_model_class_count(model), 2);
        assert_memory_equal(wolfe_model_classes(model), pairs[p], sizeof pairs[p]);
        assert_int_equal(count_correct(model, &data, DENSE_DOUBLE), 4);
        double *values = decision_values(model, &data, DENSE_DOUBLE);
        assert_true(values[0] > 0 && values[3] < 0);
        free(values);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void classes_are_sorted_and_machines_run_over_their_pairs(void **state) {
    (void)state;
    const double classes[] = {-3, 0.5, 2, 10};
    dataset data = line_of((double[]){10, 10, -3, -3, 2, 2, 0.5, 0.5}, 8);
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "gamma=1 cost=10");
    assert_int_equal(wolfe_model_class_count(model), 4);
    assert_memory_equal(wolfe_model_classes(model), classes, sizeof classes);
    assert_int_equal(wolfe_model_machine_count(model), 6);
    for (int i = 0, machine = 0; i < 4; i++)
        for (int j = i + 1; j < 4; j++, machine++) {
            double negative = 0, positive = 0;
            assert_ok(wolfe_model_machine_labels(model, machine, &negative, &positive));
            assert_near(negative, classes[i], 0);
            assert_near(positive, classes[j], 0);
        }
    assert_int_equal(count_correct(model, &data, DENSE_DOUBLE), 8);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void many_small_classes_train(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 160, .columns = 5, .classes = 40});
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "gamma=20 cost=100");
    assert_int_equal(wolfe_model_machine_count(model), 40 * 39 / 2);
    assert_certified(model, &data);
    assert_int_equal(count_correct(model, &data, DENSE_DOUBLE), data.rows);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void a_single_class_is_refused(void **state) {
    (void)state;
    assert_untrainable((double[]){7, 7, 7}, 3, "class");
    assert_untrainable((double[]){7}, 1, "class");
    assert_untrainable((double[]){0.0, -0.0}, 2, "class");
}

static void no_rows_are_refused(void **state) {
    (void)state;
    assert_untrainable(NULL, 0, "rows");
}

static void a_continuous_target_is_pointed_to_regression(void **state) {
    (void)state;
    const int64_t sizes[] = {300, 20000};
    for (int64_t s = 0; s < LENGTH(sizes); s++) {
        double *targets = ALLOCATE(double, sizes[s]);
        for (int64_t row = 0; row < sizes[s]; row++)
            targets[row] = sin((double)row);
        assert_untrainable(targets, sizes[s], "regression");
        free(targets);
    }
}

static void more_classes_than_the_limit_are_refused(void **state) {
    (void)state;
    enum { CLASSES = 4097, ROWS = 10 * CLASSES };
    double *labels = ALLOCATE(double, ROWS);
    for (int row = 0; row < ROWS; row++)
        labels[row] = row % CLASSES;
    assert_untrainable(labels, ROWS, "4096");
    free(labels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_two_numbers_are_two_classes),
        cmocka_unit_test(classes_are_sorted_and_machines_run_over_their_pairs),
        cmocka_unit_test(many_small_classes_train),
        cmocka_unit_test(a_single_class_is_refused),
        cmocka_unit_test(no_rows_are_refused),
        cmocka_unit_test(a_continuous_target_is_pointed_to_regression),
        cmocka_unit_test(more_classes_than_the_limit_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
