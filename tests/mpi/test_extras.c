/* What comes with training works on shards too: probabilities, witnesses, warm starts, external
 * kernels and hints. */
#include "mpi/matching.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void probabilities(void **state) {
    (void)state;
    for (int k = 0; k <= FORMULATION_COUNT; k++) {
        const int formulation = k % FORMULATION_COUNT;
        dataset data =
            data_for(formulation, (recipe){350, 4, k, .classes = k == FORMULATION_COUNT ? 7 : 2});
        wolfe_options *options = options_for(formulation, "probability=1 tolerance=1e-8 nu=0.6");
        wolfe_model *model = train_together(&data, EVENLY, DENSE_DOUBLE, options);
        wolfe_model *alone = train_with(&data, DENSE_DOUBLE, options);
        assert_same_model_on_all(model);
        if (regresses(formulation)) {
            assert_near(wolfe_model_laplace_scale(model), wolfe_model_laplace_scale(alone), 1e-4);
        } else {
            double *got = probabilities_of(model, &data, DENSE_DOUBLE), difference = 0;
            double *expected = probabilities_of(alone, &data, DENSE_DOUBLE);
            for (int64_t i = 0; i < data.rows; i++)
                difference += fabs(got[i] - expected[i]) / (double)data.rows;
            /* One-class has steps of a tenth, and its free rows lie on the edge of one. */
            assert_at_most(difference, classifies(formulation) ? 1e-4 : 0.01);
            free(expected);
            free(got);
        }
        wolfe_model_free(alone);
        wolfe_model_free(model);
        wolfe_options_free(options);
        dataset_free(&data);
    }
}

static void hard_margin_and_its_witness(void **state) {
    (void)state;
    check_recipe(WOLFE_C_SVC, (recipe){300, 5, 1, .separation = 12}, EVENLY, DENSE_DOUBLE,
                 "cost=inf kernel=linear");
    check_recipe(WOLFE_C_SVC, (recipe){100, 8, .seed = 2}, NONE_FIRST, DENSE_DOUBLE, "cost=inf");

    dataset data = dataset_random((recipe){200, 3, 3, .separation = 1});
    own_part part = part_of(&data, EVENLY, DENSE_DOUBLE);
    wolfe_options *options = options_from("cost=inf kernel=linear");
    wolfe_witness *witness = NULL;
    assert_all_fail(
        wolfe_mpi_train_or_witness(WORLD, part.handles.problem, options, &witness, NULL),
        WOLFE_ERROR_NOT_SEPARABLE, "not separable");
    double apart[3] = {0}, totals[2] = {0};
    for (int64_t k = 0; k < wolfe_witness_count(witness); k++) {
        const int64_t row = wolfe_witness_rows(witness)[k];
        const double weight = wolfe_witness_weights(witness)[k], label = data.labels[row];
        assert_near(wolfe_witness_labels(witness)[k], label, 0);
        totals[(int)label] += weight;
        for (int column = 0; column < 3; column++)
            apart[column] += (2 * label - 1) * weight * dataset_row(&data, row).values[column];
    }
    assert_all_near(totals, ((double[]){1, 1}), 2, 1e-12);
    assert_at_most(hypot(hypot(apart[0], apart[1]), apart[2]), wolfe_witness_margin_bound(witness));
    assert_at_most(wolfe_witness_margin_bound(witness), wolfe_witness_floor(witness));
    wolfe_witness_free(witness);
    wolfe_options_free(options);
    part_free(&part);
    dataset_free(&data);
}

static void a_warm_start_from_one_process(void **state) {
    const int classes = *(int *)*state;
    dataset data = dataset_random((recipe){600, 5, 1, classes, .duplicates = 0.2});
    wolfe_options *options = options_from("tolerance=1e-6");
    wolfe_model *earlier = train_on(&data, DENSE_DOUBLE, "tolerance=1e-7");
    assert_ok(wolfe_options_set_warm_start(options, earlier));
    wolfe_model *model = train_together(&data, EVENLY, DENSE_DOUBLE, options);
    assert_certified(model, &data);
    assert_true(4 * wolfe_model_iterations(model) < wolfe_model_iterations(earlier));
    wolfe_model_free(model);
    wolfe_model_free(earlier);
    wolfe_options_free(options);
    dataset_free(&data);
}

enum { COLUMNS = 4 };

static double rbf(const double *x, const double *y) {
    double sum = 0;
    for (int k = 0; k < COLUMNS; k++)
        sum += (x[k] - y[k]) * (x[k] - y[k]);
    return exp(-0.5 * sum);
}

static int fill(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                const wolfe_matrix *right, const int32_t *right_rows, int64_t right_count,
                double *block, void *user) {
    (void)user;
    for (int64_t k = 0; k < left_count * right_count; k++) {
        double x[COLUMNS], y[COLUMNS];
        if (wolfe_matrix_get_row(left, left_rows[k / right_count], x, COLUMNS) != WOLFE_OK ||
            wolfe_matrix_get_row(right, right_rows[k % right_count], y, COLUMNS) != WOLFE_OK)
            return 1;
        block[k] = rbf(x, y);
    }
    return 0;
}

static void external_kernels(void **folder) {
    enum { ROWS = 300 };
    dataset data = dataset_random((recipe){ROWS, COLUMNS, 1, .classes = 3});
    double *x = dataset_to_dense(&data), *values = ALLOCATE(double, (int64_t)ROWS *ROWS);
    for (int64_t k = 0; k < (int64_t)ROWS * ROWS; k++)
        values[k] = rbf(x + k / ROWS * COLUMNS, x + k % ROWS * COLUMNS);
    dataset gram = dataset_from_dense(values, data.labels, ROWS, ROWS);
    wolfe_model *built_in = train_on(&data, DENSE_DOUBLE, "gamma=0.5 tolerance=1e-7");
    double *expected = decision_values(built_in, &data, DENSE_DOUBLE);
    wolfe_options *options = options_from("kernel=precomputed tolerance=1e-7");
    for (int callback = 0; callback < 2; callback++) {
        if (callback) {
            assert_ok(wolfe_options_set_kernel_callback(options, fill, NULL));
            assert_ok(wolfe_options_set_checkpoint(options, path_in(*folder, "progress").text, 0));
        }
        wolfe_model *model =
            train_together(callback ? &data : &gram, EVENLY, DENSE_DOUBLE, options);
        double *got = decision_values(model, callback ? &data : &gram, DENSE_DOUBLE);
        assert_all_near(got, expected, 3 * (int64_t)ROWS, 1e-5);
        free(got);
        wolfe_model_free(model);
    }
    wolfe_options_free(options);
    free(expected);
    wolfe_model_free(built_in);
    dataset_free(&gram);
    free(values);
    free(x);
    dataset_free(&data);
}

static void hints(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){200, 20, .seed = 1});
    own_part part = part_of(&data, NONE_FIRST, DENSE_DOUBLE);
    const char *settings[] = {"", "gamma=1e4", "gamma=1e-9"};
    const char *words[] = {NULL, "nearly the identity", "nearly constant"};
    for (int k = 0; k < LENGTH(settings); k++) {
        wolfe_options *options = options_from(settings[k]);
        const char *hint = "";
        assert_ok(wolfe_mpi_training_hint(WORLD, part.handles.problem, options, &hint));
        assert_true(words[k] ? hint && strstr(hint, words[k]) : !hint);
        wolfe_options_free(options);
    }
    part_free(&part);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(probabilities),
        cmocka_unit_test(hard_margin_and_its_witness),
        cmocka_unit_test_prestate(a_warm_start_from_one_process, &(int){2}),
        cmocka_unit_test_prestate(a_warm_start_from_one_process, &(int){7}),
        TEST_IN_FOLDER(external_kernels),
        cmocka_unit_test(hints)};
    return run_on_ranks(tests, LENGTH(tests));
}
