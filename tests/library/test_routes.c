/* Data that takes each special route to its kernel values, and data that only nearly may. */
#include "library/instruction_set.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

static const char *const SETTINGS[] = {
    "kernel=rbf cost=10",
    "kernel=polynomial coef0=1 cost=3",
    "kernel=sigmoid coef0=-0.5",
    "kernel=rbf formulation=epsilon-svr",
    "kernel=rbf formulation=nu-svc nu=0.4 threads=3",
};

typedef double (*entry_maker)(uint64_t *state, int64_t column, double label);

static double pixel(uint64_t *state, int64_t column, double label) {
    return (double)(random_below(state, 200) + (column % 3 == 0 ? 25 * (int64_t)label : 0)) / 255;
}

/* Around the length at which a product would pass 31 bits. */
static double large_count(uint64_t *state, int64_t column, double label) {
    return rint(5400 * random_normal(state) + 2000 * label * (double)(column % 2));
}

/* Some features are set in most rows, so centring negates them. */
static double flag(uint64_t *state, int64_t column, double label) {
    return random_uniform(state) <
           (column % 9 == 0 ? 0.8 : 0.1 + 0.1 * label * (double)(column % 2));
}

static double signed_flag(uint64_t *state, int64_t column, double label) {
    return flag(state, column, label) * (random_uniform(state) < 0.3 ? -1 : 1);
}

static dataset make_rows(entry_maker entry, int64_t rows, int64_t columns, uint64_t seed) {
    double *values = ALLOCATE(double, (rows * columns)), *labels = ALLOCATE(double, rows);
    for (int64_t i = 0; i < rows; i++) {
        labels[i] = (double)random_below(&seed, 2);
        for (int64_t k = 0; k < columns; k++)
            values[i * columns + k] = entry(&seed, k, labels[i]);
    }
    const dataset data = dataset_from_dense(values, labels, rows, columns);
    free(labels);
    free(values);
    return data;
}

static void assert_values(const wolfe_model *model, const dataset *training, const dataset *test) {
    double *values = decision_values(model, test, CSR_DOUBLE);
    double *labels = predicted_labels(model, test, DENSE_DOUBLE);
    reference_machine machine = machine_of(model, training, 0);
    for (int64_t row = 0; row < test->rows; row++) {
        const sparse_row x = dataset_row(test, row);
        const double value = kernel_sum(&machine, x) + machine.bias;
        assert_near(values[row], value, 1e-11 * decision_scale(&machine, x));
        if (wolfe_model_class_count(model) == 2)
            assert_near(labels[row], value >= 0, 0);
    }
    machine_free(&machine);
    free(labels);
    free(values);
}

static void nudge_last_entry(dataset *data) {
    data->values[data->offsets[data->rows] - 1] *= 1 + 1e-6;
}

/* On the lattice; then with a test row off it; then with a training row off it too. */
static void assert_exact(entry_maker entry, int64_t rows, int64_t columns) {
    for (size_t k = 0; k < LENGTH(SETTINGS); k++) {
        dataset training = make_rows(entry, rows, columns, 1 + k);
        dataset test = make_rows(entry, 70, columns, 100);
        wolfe_model *model = train_on(&training, k % 2 ? CSR_DOUBLE : DENSE_DOUBLE, SETTINGS[k]);
        assert_certified(model, &training);
        assert_values(model, &training, &test);
        nudge_last_entry(&test);
        assert_values(model, &training, &test);
        wolfe_model_free(model);

        nudge_last_entry(&training);
        model = train_on(&training, DENSE_DOUBLE, SETTINGS[k]);
        assert_certified(model, &training);
        assert_values(model, &training, &test);
        wolfe_model_free(model);
        dataset_free(&test);
        dataset_free(&training);
    }
}

static void pixels(void **state) {
    (void)state;
    assert_exact(pixel, 300, 33);
    assert_exact(pixel, 150, 261);
}

static void counts_near_overflow(void **state) {
    (void)state;
    assert_exact(large_count, 120, 25);
    assert_exact(large_count, 120, 80);
}

static void flags(void **state) {
    (void)state;
    assert_exact(flag, 300, 70);
    assert_exact(signed_flag, 200, 70);
}

/* A narrow kernel makes every row a support vector, and the cache holds the whole matrix unless it
 * is too small. The larger set has more columns than one inverted index takes. */
static void nearly_diagonal_kernels(void **state) {
    (void)state;
    const recipe plans[] = {{.rows = 1600, .columns = 3000, .per_row = 45, .seed = 1},
                            {.rows = 450, .columns = 270, .seed = 2},
                            {.rows = 200, .columns = 90, .seed = 3}};
    for (size_t k = 0; k < LENGTH(plans); k++) {
        dataset data = dataset_random(plans[k]);
        wolfe_model *whole = train_on(&data, CSR_DOUBLE, "gamma=2 cost=5 threads=3");
        wolfe_model *cramped = train_on(&data, CSR_DOUBLE, "gamma=2 cost=5 cache-mb=1");
        assert_certified(whole, &data);
        assert_certified(cramped, &data);
        assert_true(wolfe_model_support_count(whole) > data.rows / 2);
        wolfe_model_free(cramped);
        wolfe_model_free(whole);
        dataset_free(&data);
    }
}

/* At a large C the rounding bound puts most rows in doubt, and stored rows have to clear them. */
static void few_support_vectors_among_wide_rows(void **state) {
    (void)state;
    dataset data =
        dataset_random((recipe){.rows = 900, .columns = 130, .separation = 4, .seed = 4});
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "gamma=0.05 cost=3000");
    assert_certified(model, &data);
    assert_true(wolfe_model_support_count(model) < data.rows / 2);
    wolfe_model_free(model);
    dataset_free(&data);
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels),
        cmocka_unit_test(counts_near_overflow),
        cmocka_unit_test(flags),
        cmocka_unit_test(nearly_diagonal_kernels),
        cmocka_unit_test(few_support_vectors_among_wide_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
