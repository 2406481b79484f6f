/* A warm start gives the same answer, and sooner if its model was close. */
#include "library/forms.h"

enum { ROWS = 400, ADDED = 8 };
static const recipe PLAN = {.rows = ROWS, .columns = 6, .classes = 3, .duplicates = 0.05};

/* Frees the earlier model, and returns the warm run's steps as a share of a cold run's. */
static double share_of_steps(int formulation, const dataset *data, const char *settings,
                             wolfe_model *earlier) {
    wolfe_options *options = options_for(formulation, settings);
    wolfe_model *cold = train_with(data, DENSE_DOUBLE, options);
    assert_ok(wolfe_options_set_warm_start(options, earlier));
    wolfe_model *warm = train_with(data, DENSE_DOUBLE, options);
    wolfe_model_free(earlier);
    assert_certified(warm, data);
    assert_same_decisions(warm, cold, data, 20 * option_real(options, WOLFE_OPTION_TOLERANCE));
    const double share =
        (double)wolfe_model_iterations(warm) / (double)wolfe_model_iterations(cold);
    wolfe_model_free(warm);
    wolfe_model_free(cold);
    wolfe_options_free(options);
    return share;
}

static void from_its_own_solution(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"", "slack=mean cost=500", "multiclass=ovr nu=0.45"};
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int64_t i = 0; i < LENGTH(SETTINGS); i++) {
            dataset data = data_for(formulation, PLAN);
            dataset_make_weights(&data, 1);
            wolfe_model *earlier = train_as(formulation, &data, SETTINGS[i]);
            assert_at_most(share_of_steps(formulation, &data, SETTINGS[i], earlier), 0.01);
            dataset_free(&data);
        }
}

static void from_a_neighbouring_cost_or_nu(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        dataset data = data_for(formulation, PLAN);
        const double harder = share_of_steps(formulation, &data, "cost=4.2 nu=0.49",
                                             train_as(formulation, &data, "cost=4"));
        const double easier = share_of_steps(formulation, &data, "cost=3.8 nu=0.51",
                                             train_as(formulation, &data, "cost=4"));
        assert_at_most((harder + easier) / 2, 0.9);
        dataset_free(&data);
    }
}

static void from_fewer_rows(void **state) {
    (void)state;
    int32_t is_added[ROWS] = {0};
    for (int row = ROWS - ADDED; row < ROWS; row++)
        is_added[row] = true;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        dataset data = data_for(formulation, PLAN), fewer = rows_without(&data, is_added, true);
        wolfe_model *earlier = train_as(formulation, &fewer, "gamma=1");
        assert_at_most(share_of_steps(formulation, &data, "gamma=1", earlier), 0.9);
        dataset_free(&fewer);
        dataset_free(&data);
    }
}

static void from_a_run_that_stopped(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        dataset data = data_for(formulation, (recipe){.rows = ROWS, .columns = 6});
        wolfe_options *options = options_for(formulation, "cost=10");
        wolfe_model *whole = train_with(&data, DENSE_DOUBLE, options), *stopped = NULL;
        assert_ok(wolfe_options_set_int(options, WOLFE_OPTION_MAX_ITERATIONS,
                                        wolfe_model_iterations(whole) / 2));
        assert_status(try_training_with(&data, DENSE_DOUBLE, options, &stopped),
                      WOLFE_ITERATION_LIMIT);
        assert_at_most(share_of_steps(formulation, &data, "cost=10", stopped), 0.9);
        wolfe_model_free(whole);
        wolfe_options_free(options);
        dataset_free(&data);
    }
}

static void from_a_model_that_is_no_help(void **state) {
    (void)state;
    static const char *const EARLIER[] = {"kernel=linear nu=0.8 cost=0.01",
                                          "gamma=30 nu=0.05 cost=1e6",
                                          "multiclass=ovr nu=0.2 gamma=5", "time-limit=1e-12"};
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int64_t i = 0; i < LENGTH(EARLIER); i++) {
            dataset data = data_for(formulation, (recipe){.rows = 150, .columns = 6, .classes = 3});
            dataset other = data_for(
                formulation,
                (recipe){.rows = 100 + 50 * i, .columns = 9, .classes = 2 + (int)i, .seed = 5});
            wolfe_options *options = options_for(formulation, EARLIER[i]);
            wolfe_model *earlier = NULL;
            assert_true(try_training_with(&other, CSR_DOUBLE, options, &earlier) >= WOLFE_OK);
            share_of_steps(formulation, &data, "tolerance=1e-6", earlier);
            wolfe_options_free(options);
            dataset_free(&other);
            dataset_free(&data);
        }
}

static void between_hard_and_soft_margins(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 150, .columns = 6});
    static const char *const SETTINGS[] = {"gamma=3 cost=inf tolerance=1e-6",
                                           "gamma=3 tolerance=1e-6"};
    for (int i = 0; i < 3; i++)
        share_of_steps(WOLFE_C_SVC, &data, SETTINGS[i % 2],
                       train_as(WOLFE_C_SVC, &data, SETTINGS[i / 2]));
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_its_own_solution),
        cmocka_unit_test(from_a_neighbouring_cost_or_nu),
        cmocka_unit_test(from_fewer_rows),
        cmocka_unit_test(from_a_run_that_stopped),
        cmocka_unit_test(from_a_model_that_is_no_help),
        cmocka_unit_test(between_hard_and_soft_margins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
