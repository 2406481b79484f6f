/* Every formulation, with every kernel and storage, against LIBSVM and the plain checker. */
#include "library/forms.h"
#include "library/oracle.h"

#include <math.h>
#include <stdlib.h>

/* The sigmoid's small gamma keeps it nearly definite, so that both libraries find one optimum. */
static const char *const KERNELS[] = {"kernel=linear", "kernel=polynomial degree=2 coef0=1",
                                      "kernel=rbf", "kernel=sigmoid gamma=0.05 coef0=-0.3"};

/* One-class needs rows that lie away from the origin. */
static dataset rows_for(int formulation, bool sparse, uint64_t seed) {
    dataset data = data_for(formulation, (recipe){.rows = 150,
                                                  .columns = sparse ? 300 : 6,
                                                  .per_row = sparse ? 12 : 0,
                                                  .seed = seed});
    for (int64_t k = 0; formulation == WOLFE_ONE_CLASS && k < data.offsets[data.rows]; k++)
        data.values[k] = fabs(data.values[k]);
    return data;
}

static void assert_agrees(int formulation, bool sparse, const char *kernel, const char *settings) {
    dataset training = rows_for(formulation, sparse, 1), test = rows_for(formulation, sparse, 2);
    wolfe_model *model = train_on(
        &training, sparse ? CSR_DOUBLE : DENSE_DOUBLE,
        settings_of("formulation=%d %s %s tolerance=1e-7", formulation, kernel, settings).text);
    const struct svm_parameter parameters = libsvm_parameters(model);
    assert_libsvm_agrees(model, &parameters, &training, &test);
    wolfe_model_free(model);
    dataset_free(&test);
    dataset_free(&training);
}

static void libsvm_finds_the_same_optimum(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int64_t k = 0; k < 2 * LENGTH(KERNELS); k++)
            assert_agrees(formulation, k % 2, KERNELS[k / 2], "cost=2 nu=0.65");
}

static void libsvm_agrees_at_the_ends_of_the_ranges(void **state) {
    (void)state;
    assert_agrees(WOLFE_NU_SVR, false, "kernel=rbf", "nu=1");
    assert_agrees(WOLFE_NU_SVR, false, "kernel=rbf", "nu=0.9 cost=50");
    assert_agrees(WOLFE_NU_SVR, false, "kernel=rbf", "nu=0.001");
    assert_agrees(WOLFE_EPSILON_SVR, false, "kernel=rbf", "epsilon=0");
    assert_agrees(WOLFE_EPSILON_SVR, false, "kernel=linear", "cost=1e-4");
    assert_agrees(WOLFE_NU_SVC, false, "kernel=rbf gamma=3", "nu=0.05");
    assert_agrees(WOLFE_ONE_CLASS, false, "kernel=rbf", "nu=0.01");
    assert_agrees(WOLFE_ONE_CLASS, false, "kernel=rbf", "nu=0.99");
}

static void the_checker_certifies_every_storage(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int64_t k = 0; k < STORAGE_COUNT * LENGTH(KERNELS); k++) {
            const storage form = (storage)(k % STORAGE_COUNT);
            dataset data = rows_for(formulation, form == CSR_DOUBLE, (uint64_t)k);
            if (k % 2)
                dataset_make_weights(&data, (uint64_t)k);
            wolfe_model *model = train_on(&data, form,
                                          settings_of("formulation=%d %s nu=0.7 %s", formulation,
                                                      KERNELS[k / STORAGE_COUNT],
                                                      k % 3 ? "cost=0.5" : "slack=mean cost=60")
                                              .text);
            assert_certified(model, &data);
            wolfe_model_free(model);
            dataset_free(&data);
        }
}

static void nu_svr_is_certified_when_its_tube_closes(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        dataset data = rows_for(WOLFE_NU_SVR, false, seed);
        wolfe_model *model = train_as(WOLFE_NU_SVR, &data, seed % 2 ? "nu=1" : "nu=0.7 gamma=10");
        assert_certified(model, &data);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void larger_problems_with_repeats_are_certified_on_any_threads(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        dataset data = data_for(
            formulation, (recipe){.rows = 1500, .columns = 5, .classes = 3, .duplicates = 0.1});
        wolfe_model *model = train_as(formulation, &data, "nu=0.7 threads=1");
        assert_certified(model, &data);
        static const char *const OTHERS[] = {"nu=0.7 threads=2", "nu=0.7 threads=5"};
        for (int64_t i = 0; i < LENGTH(OTHERS); i++) {
            wolfe_model *other = train_as(formulation, &data, OTHERS[i]);
            assert_same_decisions(other, model, &data, 0);
            wolfe_model_free(other);
        }
        wolfe_model_free(model);
        model = train_as(formulation, &data, "nu=0.7 shrinking=off cache-mb=0.1");
        assert_certified(model, &data);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void a_linear_model_is_its_w_and_b(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        dataset data = rows_for(formulation, false, 3);
        wolfe_model *model = train_as(formulation, &data, "kernel=linear nu=0.7");
        double w[6], *values = decision_values(model, &data, DENSE_DOUBLE);
        assert_ok(wolfe_model_weights(model, 0, w, LENGTH(w)));
        for (int64_t row = 0; row < data.rows; row++) {
            const sparse_row x = dataset_row(&data, row);
            double value = machine_bias(model, 0);
            for (int64_t k = 0; k < x.count; k++)
                value += w[x.indices[k]] * x.values[k];
            assert_near(values[row], value, 1e-9);
        }
        free(values);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void nu_bounds_the_outliers_and_the_support_vectors(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 400, .columns = 3});
    static const double NUS[] = {0.001, 0.01, 0.1, 0.5, 0.9};
    for (int64_t i = 0; i < LENGTH(NUS); i++) {
        wolfe_model *model = train_as(WOLFE_ONE_CLASS, &data, settings_of("nu=%g", NUS[i]).text);
        double *labels = predicted_labels(model, &data, DENSE_DOUBLE), outside = 0;
        for (int64_t row = 0; row < data.rows; row++)
            outside += labels[row] < 0;
        assert_at_most(outside, NUS[i] * (double)data.rows);
        assert_at_most(NUS[i] * (double)data.rows, (double)wolfe_model_support_count(model));
        free(labels);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

/* Targets a y + c, with C and epsilon times a, have the solution a f + c. */
static void regression_follows_the_units_of_its_targets(void **state) {
    (void)state;
    static const double UNITS[][2] = {{1e-9, 0}, {1e4, 0}, {1, 1e9}};
    for (int formulation = WOLFE_EPSILON_SVR; formulation <= WOLFE_NU_SVR; formulation++)
        for (int64_t i = 0; i < LENGTH(UNITS); i++) {
            const double unit = UNITS[i][0], origin = UNITS[i][1];
            dataset data = rows_for(formulation, false, 4);
            wolfe_model *plain = train_as(formulation, &data, "");
            for (int64_t row = 0; row < data.rows; row++)
                data.labels[row] = unit * data.labels[row] + origin;
            wolfe_model *moved = train_as(formulation, &data,
                                          settings_of("cost=%g epsilon=%g", unit, unit / 10).text);
            double *expected = predicted_labels(plain, &data, DENSE_DOUBLE);
            double *found = predicted_labels(moved, &data, DENSE_DOUBLE);
            for (int64_t row = 0; row < data.rows; row++)
                assert_near((found[row] - origin) / unit, expected[row], 5e-3);
            free(found);
            free(expected);
            wolfe_model_free(moved);
            wolfe_model_free(plain);
            dataset_free(&data);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(libsvm_finds_the_same_optimum),
        cmocka_unit_test(libsvm_agrees_at_the_ends_of_the_ranges),
        cmocka_unit_test(the_checker_certifies_every_storage),
        cmocka_unit_test(nu_svr_is_certified_when_its_tube_closes),
        cmocka_unit_test(larger_problems_with_repeats_are_certified_on_any_threads),
        cmocka_unit_test(a_linear_model_is_its_w_and_b),
        cmocka_unit_test(nu_bounds_the_outliers_and_the_support_vectors),
        cmocka_unit_test(regression_follows_the_units_of_its_targets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
