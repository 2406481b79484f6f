/* Training on shards reaches the certified optimum of one process, however the rows are divided. */
#include "library/extreme.h"
#include "mpi/ranks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The checker judges the model alone; the model of one process must then match it. */
static void check_with(const dataset *data, division cut, storage form,
                       const wolfe_options *options) {
    wolfe_model *model = train_together(data, cut, form, options);
    assert_same_model_on_all(model);
    if (is_last_rank()) {
        wolfe_model *alone = train_with(data, form, options);
        const double objective = wolfe_model_dual_objective(alone);
        const double gamma = option_real(wolfe_model_options(alone), WOLFE_OPTION_GAMMA);
        view whole = view_create(data, form);
        wolfe_certificate *proof = NULL;
        assert_ok(wolfe_certify(model, whole.problem, NULL, &proof));
        assert_true(wolfe_certificate_verdict(proof) > 0);
        if (option_int(options, WOLFE_OPTION_SCALE) == WOLFE_SCALE_NONE &&
            !option_int(options, WOLFE_OPTION_BALANCED))
            assert_certified(model, data);
        assert_near(option_real(wolfe_model_options(model), WOLFE_OPTION_GAMMA), gamma,
                    1e-12 * gamma);
        assert_near(wolfe_model_dual_objective(model), objective, 1e-6 * fabs(objective) + 1e-9);
        assert_same_decisions(model, alone, data, 1e-3);
        wolfe_certificate_free(proof);
        view_free(&whole);
        wolfe_model_free(alone);
    }
    wolfe_model_free(model);
}

static void check(int formulation, const dataset *data, division cut, storage form,
                  const char *settings) {
    wolfe_options *options =
        options_for(formulation, settings_of("tolerance=1e-6 %s", settings).text);
    check_with(data, cut, form, options);
    wolfe_options_free(options);
}

static void check_recipe(int formulation, recipe plan, division cut, storage form,
                         const char *settings) {
    dataset data = data_for(formulation, plan);
    check(formulation, &data, cut, form, settings);
    dataset_free(&data);
}

static void every_formulation_and_kernel(void **state) {
    (void)state;
    const char *kernels[] = {"kernel=rbf", "kernel=linear", "kernel=polynomial degree=2 coef0=1"};
    for (int k = 0; k < 2 * FORMULATION_COUNT * LENGTH(kernels); k++) {
        const bool sparse = k % 2;
        const recipe plan = {400, sparse ? 700 : 6, k, .per_row = sparse ? 12 : 0,
                             .duplicates = 0.1};
        check_recipe(k / 2 % FORMULATION_COUNT, plan, (division)(k / 2 % DIVISION_COUNT),
                     sparse ? CSR_DOUBLE : (storage)(k % 3),
                     settings_of("nu=0.6 %s", kernels[k / 2 / FORMULATION_COUNT]).text);
    }
}

static dataset sorted_by_label(const dataset *data, int classes) {
    int64_t *rows = ALLOCATE(int64_t, data->rows), count = 0;
    for (int label = 0; label < classes; label++)
        for (int64_t row = 0; row < data->rows; row++)
            if (data->labels[row] == label)
                rows[count++] = row;
    const dataset sorted = dataset_select(data, rows, count);
    free(rows);
    return sorted;
}

static void shards_with_one_class(void **state) {
    (void)state;
    const char *settings[] = {"", "kernel=linear", "formulation=nu-svc", "multiclass=ovr",
                              "balanced=1"};
    for (int k = 0; k < 2 * LENGTH(settings); k++) {
        dataset mixed = dataset_random((recipe){500, 5, k, .classes = 2 + k % 2});
        dataset data = sorted_by_label(&mixed, 2 + k % 2);
        check(WOLFE_C_SVC, &data, EVENLY, DENSE_DOUBLE, settings[k / 2]);
        dataset_free(&data);
        dataset_free(&mixed);
    }
}

static void fewer_rows_than_ranks(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){0, 1, 2, 5}, (double[]){0, 1}, 2, 2);
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int kernel = WOLFE_LINEAR; kernel <= WOLFE_RBF; kernel += 2)
            check(formulation, &data, EVENLY, CSR_DOUBLE, settings_of("kernel=%d", kernel).text);
    dataset_free(&data);
}

/* Each reaches a route of its own through the cache and the solver. */
static void larger_problems(void **state) {
    (void)state;
    check_recipe(WOLFE_C_SVC, (recipe){3000, 4, .seed = 1}, EVENLY, DENSE_DOUBLE, "threads=2");
    check_recipe(WOLFE_C_SVC, (recipe){900, 300, .seed = 2}, EVENLY, DENSE_FLOAT, "");
    check_recipe(WOLFE_C_SVC, (recipe){1200, 80, .seed = 3}, LOPSIDED, DENSE_DOUBLE, "cache-mb=1");
    check_recipe(WOLFE_C_SVC, (recipe){900, 80, .seed = 4}, EVENLY, DENSE_DOUBLE,
                 "shrinking=0 cache-mb=0.01");
    check_recipe(WOLFE_EPSILON_SVR, (recipe){700, 80, .seed = 5}, NONE_FIRST, DENSE_DOUBLE,
                 "cost=10");
    check_recipe(WOLFE_C_SVC, (recipe){500, 3, .seed = 6}, EVENLY, DENSE_DOUBLE, "cost=1e4");
    check_recipe(WOLFE_C_SVC, (recipe){1500, 3000, 7, .per_row = 20}, EVENLY, CSR_FLOAT,
                 "kernel=linear");
    check_recipe(WOLFE_NU_SVR, (recipe){1000, 3000, 7, .per_row = 20}, LOPSIDED, CSR_DOUBLE,
                 "kernel=linear cache-mb=0.01");
    check_recipe(WOLFE_C_SVC, (recipe){3000, 10, .seed = 8}, NONE_FIRST, DENSE_DOUBLE,
                 "kernel=linear cost=100");
    check_recipe(WOLFE_C_SVC, (recipe){200, 1000000, 9, .per_row = 5}, EVENLY, CSR_DOUBLE, "");
    check_recipe(WOLFE_NU_SVR, (recipe){300, 3, .seed = 10}, EVENLY, DENSE_DOUBLE, "nu=1");
}

/* Only the last row is off the lattice, or so far out that the frame must subtract first. */
static void one_row_decides_the_frame(void **state) {
    (void)state;
    const double last_values[] = {1, 0.37, 1e7};
    for (int k = 0; k < LENGTH(last_values); k++) {
        dataset data = dataset_random((recipe){300, 40, .seed = 1});
        for (int64_t entry = 0; entry < data.offsets[data.rows]; entry++)
            data.values[entry] = round(20 * data.values[entry]);
        data.values[data.offsets[data.rows] - 1] = last_values[k];
        check(WOLFE_C_SVC, &data, EVENLY, DENSE_DOUBLE, "gamma=0.002");
        dataset_free(&data);
    }
}

static void weights_and_scaling(void **state) {
    (void)state;
    const char *settings[] = {"scale=standard", "scale=minmax kernel=linear",
                              "scale=auto balanced=1", "slack=mean cost=300"};
    for (int k = 0; k < 2 * LENGTH(settings); k++) {
        dataset data = dataset_random(
            (recipe){300, k % 2 ? 60 : 5, k, .per_row = k % 2 ? 6 : 0, .majority = 0.4});
        dataset_make_weights(&data, 1);
        data.weights[7] = 0;
        check(WOLFE_C_SVC, &data, (division)(k % DIVISION_COUNT), CSR_DOUBLE, settings[k / 2]);
        dataset_free(&data);
    }
}

/* From fewer classes than bands to many in each. */
static void class_pairs_are_dealt(void **state) {
    (void)state;
    const char *settings[] = {"threads=2", "formulation=nu-svc", "kernel=linear scale=standard",
                              "balanced=1"};
    for (int k = 0; k < 2 * LENGTH(settings); k++) {
        dataset data =
            dataset_random((recipe){600, 8, k, .classes = k % 2 ? 3 : 11, .duplicates = 0.1});
        dataset_make_weights(&data, 1);
        data.weights[5] = 0;
        check(WOLFE_C_SVC, &data, (division)(k % DIVISION_COUNT), k % 4 ? CSR_DOUBLE : DENSE_FLOAT,
              settings[k / 2]);
        dataset_free(&data);
    }
}

/* One pair is most of the work. */
static void class_pairs_are_sharded(void **state) {
    (void)state;
    check_recipe(WOLFE_C_SVC, (recipe){5000, 3, 1, .classes = 3, .separation = 5, .majority = 0.9},
                 EVENLY, DENSE_DOUBLE, "");
}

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

static void external_kernels(void **state) {
    (void)state;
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
        if (callback)
            assert_ok(wolfe_options_set_kernel_callback(options, fill, NULL));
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

static uint64_t first_seed = 0, trials = 40;

static wolfe_status train_extreme(const dataset *data, uint64_t seed, const wolfe_options *options,
                                  wolfe_model **model) {
    const wolfe_status status =
        try_together(data, (division)(seed % DIVISION_COUNT), DENSE_DOUBLE, options, model);
    assert_same_on_all(&status, sizeof status);
    return status;
}

static void extreme_problems_are_certified_or_say_not(void **state) {
    (void)state;
    uint64_t certified = 0;
    for (uint64_t seed = first_seed; seed < first_seed + trials; seed++)
        certified += try_extreme_problem(seed, train_extreme) == WOLFE_OK;
    assert_true(3 * certified > 2 * trials);
}

/* Usage: mpi_optimum [COUNT [FIRST_SEED]], for more of the extreme problems. */
int main(int count, char **arguments) {
    trials = count > 1 ? strtoull(arguments[1], NULL, 10) : trials;
    first_seed = count > 2 ? strtoull(arguments[2], NULL, 10) : first_seed;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_formulation_and_kernel),
        cmocka_unit_test(shards_with_one_class),
        cmocka_unit_test(fewer_rows_than_ranks),
        cmocka_unit_test(larger_problems),
        cmocka_unit_test(one_row_decides_the_frame),
        cmocka_unit_test(weights_and_scaling),
        cmocka_unit_test(class_pairs_are_dealt),
        cmocka_unit_test(class_pairs_are_sharded),
        cmocka_unit_test(probabilities),
        cmocka_unit_test(hard_margin_and_its_witness),
        cmocka_unit_test_prestate(a_warm_start_from_one_process, &(int){2}),
        cmocka_unit_test_prestate(a_warm_start_from_one_process, &(int){7}),
        cmocka_unit_test(external_kernels),
        cmocka_unit_test(hints),
        cmocka_unit_test(extreme_problems_are_certified_or_say_not)};
    return run_on_ranks(tests, LENGTH(tests));
}
