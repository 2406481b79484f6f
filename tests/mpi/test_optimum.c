/* Training on shards reaches the certified optimum of one process, however the rows are divided. */
#include "library/extreme.h"
#include "mpi/matching.h"

#include <math.h>
#include <stdlib.h>

static void every_formulation_and_kernel(void **state) {
    (void)state;
    const char *kernels[] = {"kernel=rbf", "kernel=linear", "kernel=polynomial degree=2 coef0=1"};
    for (int k = 0; k < LENGTH(kernels) * 2 * FORMULATION_COUNT; k++) {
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
        check_data(WOLFE_C_SVC, &data, EVENLY, DENSE_DOUBLE, settings[k / 2]);
        dataset_free(&data);
        dataset_free(&mixed);
    }
}

static void fewer_rows_than_ranks(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){0, 1, 2, 5}, (double[]){0, 1}, 2, 2);
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int kernel = WOLFE_LINEAR; kernel <= WOLFE_RBF; kernel += 2)
            check_data(formulation, &data, EVENLY, CSR_DOUBLE,
                       settings_of("kernel=%d", kernel).text);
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
        check_data(WOLFE_C_SVC, &data, EVENLY, DENSE_DOUBLE, "gamma=0.002");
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
        check_data(WOLFE_C_SVC, &data, (division)(k % DIVISION_COUNT), CSR_DOUBLE, settings[k / 2]);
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
        check_data(WOLFE_C_SVC, &data, (division)(k % DIVISION_COUNT),
                   k % 4 ? CSR_DOUBLE : DENSE_FLOAT, settings[k / 2]);
        dataset_free(&data);
    }
}

/* One pair is most of the work. */
static void class_pairs_are_sharded(void **state) {
    (void)state;
    check_recipe(WOLFE_C_SVC, (recipe){5000, 3, 1, .classes = 3, .separation = 5, .majority = 0.9},
                 EVENLY, DENSE_DOUBLE, "");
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
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_formulation_and_kernel),
                                       cmocka_unit_test(shards_with_one_class),
                                       cmocka_unit_test(fewer_rows_than_ranks),
                                       cmocka_unit_test(larger_problems),
                                       cmocka_unit_test(one_row_decides_the_frame),
                                       cmocka_unit_test(weights_and_scaling),
                                       cmocka_unit_test(class_pairs_are_dealt),
                                       cmocka_unit_test(class_pairs_are_sharded),
                                       cmocka_unit_test(extreme_problems_are_certified_or_say_not)};
    return run_on_ranks(tests, LENGTH(tests));
}
