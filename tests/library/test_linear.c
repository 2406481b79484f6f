/* The linear kernel's own methods, against the checker and against the general solver, which a
 * polynomial kernel of degree 1 reaches with the same problem. */
#include "library/forms.h"
#include "library/instruction_set.h"

#include <math.h>
#include <stdlib.h>

/* For Newton's method on dense and on sparse rows, and for coordinate descent on both. */
static const recipe SHAPES[] = {
    {.rows = 1200, .columns = 7, .duplicates = 0.1},
    {.rows = 1200, .columns = 70, .per_row = 6, .duplicates = 0.1},
    {.rows = 1200, .columns = 3000, .per_row = 12, .duplicates = 0.1},
    {.rows = 800, .columns = 200},
};
enum { FEW_COLUMNS = 0, MANY_COLUMNS = 2 };

static wolfe_model *train_linear(int formulation, const dataset *data, const char *settings) {
    return train_as(formulation, data, settings_of("kernel=linear %s", settings).text);
}

/* SMO brings in at most two support vectors a step, so it cannot have done the work. */
static void assert_few_steps(const wolfe_model *model) {
    assert_at_most(2 * (double)wolfe_model_iterations(model) + 1,
                   (double)wolfe_model_support_count(model));
}

/* One-class needs rows that do not surround the origin. */
static dataset data_to_fit(int formulation, recipe plan) {
    dataset data = data_for(formulation, plan);
    for (int64_t k = 0; formulation == WOLFE_ONE_CLASS && k < data.offsets[data.rows]; k++)
        data.values[k] = fabs(data.values[k]);
    return data;
}

static void agrees_with_the_general_solver(void **state) {
    (void)state;
    for (int64_t shape = 0; shape < LENGTH(SHAPES); shape++)
        for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
            dataset data = data_to_fit(formulation, SHAPES[shape]);
            dataset_make_weights(&data, 1);
            wolfe_model *model = train_linear(formulation, &data, "cost=0.25 nu=0.8");
            wolfe_model *general = train_as(
                formulation, &data, "cost=0.25 nu=0.8 kernel=polynomial degree=1 gamma=1 coef0=0");
            assert_certified(model, &data);
            assert_few_steps(model);
            assert_same_decisions(model, general, &data, 0.02);
            wolfe_model_free(general);
            wolfe_model_free(model);
            dataset_free(&data);
        }
}

/* The problem is then almost a linear program, with the levels as its only unknowns. */
static void under_tight_bounds(void **state) {
    (void)state;
    for (int formulation = WOLFE_EPSILON_SVR; formulation <= WOLFE_NU_SVR; formulation++)
        for (int64_t shape = FEW_COLUMNS; shape <= MANY_COLUMNS; shape++) {
            dataset data = data_for(formulation, SHAPES[shape]);
            dataset_make_weights(&data, 1);
            wolfe_model *model = train_linear(formulation, &data, "cost=1e-9");
            assert_certified(model, &data);
            assert_few_steps(model);
            wolfe_model_free(model);
            dataset_free(&data);
        }
}

static void at_any_cost_and_tolerance(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"cost=1e-6",      "cost=1e-3",   "cost=1e3", "cost=1e6",
                                           "tolerance=1e-9", "shrinking=0", "epsilon=0"};
    static const int FORMULATIONS[] = {WOLFE_C_SVC, WOLFE_EPSILON_SVR};
    for (int64_t f = 0; f < LENGTH(FORMULATIONS); f++)
        for (int64_t i = 0; i < LENGTH(SETTINGS); i++) {
            dataset data = data_for(FORMULATIONS[f], SHAPES[FEW_COLUMNS]);
            wolfe_model *model = train_linear(FORMULATIONS[f], &data, SETTINGS[i]);
            assert_certified(model, &data);
            assert_few_steps(model);
            wolfe_model_free(model);
            dataset_free(&data);
        }
}

/* Coordinate descent runs out of its budget, and one or the other method takes over. */
static void when_ill_conditioned(void **state) {
    (void)state;
    static const recipe PLANS[] = {{.rows = 1500, .columns = 130, .separation = 1},
                                   {.rows = 700, .columns = 3000, .per_row = 3}};
    for (int64_t i = 0; i < LENGTH(PLANS); i++) {
        dataset data = dataset_random(PLANS[i]);
        wolfe_model *model = train_linear(WOLFE_C_SVC, &data, "cost=1000");
        assert_certified(model, &data);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

/* Too many features for Newton's method, and too few to separate the rows. Sweeps without momentum
 * would run into thousands. */
static void with_a_large_cost_on_overlapping_sparse_rows(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 5000, .columns = 1500, .per_row = 12});
    wolfe_model *model = train_linear(WOLFE_C_SVC, &data, "cost=200 cache-mb=16");
    assert_certified(model, &data);
    assert_few_steps(model);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void with_columns_of_unequal_size(void **state) {
    (void)state;
    dataset data = dataset_random(SHAPES[FEW_COLUMNS]);
    for (int64_t k = 0; k < data.offsets[data.rows]; k++)
        data.values[k] = ldexp(data.values[k], 3 * data.indices[k] - 6);
    wolfe_model *model = train_linear(WOLFE_C_SVC, &data, "");
    assert_certified(model, &data);
    assert_few_steps(model);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void with_many_unequal_classes(void **state) {
    (void)state;
    dataset data =
        dataset_random((recipe){.rows = 2000, .columns = 9, .classes = 6, .majority = 0.4});
    for (int against_rest = 0; against_rest < 2; against_rest++) {
        wolfe_model *model = train_linear(WOLFE_C_SVC, &data, against_rest ? "multiclass=ovr" : "");
        assert_certified(model, &data);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

/* Calibration refits with bounds of zero, and a scaled one-class kernel has an offset. */
static void with_folds_and_scaling(void **state) {
    (void)state;
    static const char *const FOLDS = "probability=on scale=standard tolerance=1e-6";
    dataset data = dataset_random(SHAPES[FEW_COLUMNS]);
    for (int64_t k = 0; k < data.offsets[data.rows]; k++)
        data.values[k] = exp(4 * data.values[k]);
    static const int FORMULATIONS[] = {WOLFE_C_SVC, WOLFE_ONE_CLASS};
    for (int64_t f = 0; f < LENGTH(FORMULATIONS); f++) {
        const char *settings = f == 0 ? FOLDS : "scale=minmax tolerance=1e-6";
        wolfe_model *model = train_linear(FORMULATIONS[f], &data, settings);
        wolfe_model *general =
            train_as(FORMULATIONS[f], &data,
                     settings_of("%s kernel=polynomial degree=1 gamma=1 coef0=0", settings).text);
        assert_few_steps(model);
        assert_same_decisions(model, general, &data, 1e-4);
        if (f == 0) {
            double *actual = probabilities_of(model, &data, CSR_DOUBLE),
                   *expected = probabilities_of(general, &data, CSR_DOUBLE);
            assert_all_near(actual, expected, 2 * data.rows, 1e-3);
            free(actual);
            free(expected);
        }
        wolfe_model_free(general);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

static void from_a_warm_start(void **state) {
    (void)state;
    for (int64_t shape = 0; shape < LENGTH(SHAPES); shape++) {
        dataset data = dataset_random(SHAPES[shape]);
        wolfe_model *earlier = train_linear(WOLFE_C_SVC, &data, "cost=0.25");
        for (int same = 0; same < 2; same++) {
            wolfe_options *options =
                options_from(same ? "kernel=linear cost=0.25" : "kernel=linear");
            assert_ok(wolfe_options_set_warm_start(options, earlier));
            wolfe_model *warm = train_with(&data, CSR_DOUBLE, options);
            assert_certified(warm, &data);
            if (same)
                assert_int_equal(wolfe_model_iterations(warm), 0);
            wolfe_model_free(warm);
            wolfe_options_free(options);
        }
        wolfe_model_free(earlier);
        dataset_free(&data);
    }
}

/* Wherever it stops, the alphas are feasible, no worse than none, and reported as they are. */
static void stops_at_any_step(void **state) {
    (void)state;
    for (int64_t shape = FEW_COLUMNS; shape <= MANY_COLUMNS; shape++) {
        dataset data = dataset_random(SHAPES[shape]);
        wolfe_status status = WOLFE_ITERATION_LIMIT;
        int limit = 1;
        for (; status != WOLFE_OK; limit += 1 + limit / 3) {
            wolfe_model *model = NULL;
            status =
                try_training(&data, CSR_DOUBLE,
                             settings_of("kernel=linear max-iterations=%d", limit).text, &model);
            assert_true(status == WOLFE_OK || status == WOLFE_ITERATION_LIMIT);
            assert_at_most((double)wolfe_model_iterations(model), limit);
            assert_honest(model, &data);
            assert_at_most(0, wolfe_model_dual_objective(model));
            wolfe_model_free(model);
        }
        assert_true(limit > 5);
        dataset_free(&data);
    }
}

static void stalls_at_a_tolerance_below_rounding(void **state) {
    (void)state;
    for (int64_t shape = FEW_COLUMNS; shape <= MANY_COLUMNS; shape++) {
        dataset data = dataset_random(SHAPES[shape]);
        wolfe_model *model = NULL;
        assert_status(try_training(&data, CSR_DOUBLE, "kernel=linear tolerance=1e-18", &model),
                      WOLFE_STALLED);
        assert_at_most(assert_honest(model, &data), 1e-10);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void stops_at_any_time(void **state) {
    (void)state;
    for (int64_t shape = FEW_COLUMNS; shape <= MANY_COLUMNS; shape++) {
        dataset data = dataset_random(SHAPES[shape]);
        wolfe_status status = WOLFE_TIME_LIMIT;
        for (int step = 0; status != WOLFE_OK; step++) {
            assert_status(status, WOLFE_TIME_LIMIT);
            wolfe_model *model = NULL;
            const settings_text settings =
                settings_of("kernel=linear time-limit=%g", 1e-4 * pow(1.5, step));
            status = try_training(&data, CSR_DOUBLE, settings.text, &model);
            assert_honest(model, &data);
            wolfe_model_free(model);
        }
        dataset_free(&data);
    }
}

static void is_the_same_on_any_number_of_threads(void **state) {
    (void)state;
    static const recipe PLANS[] = {{.rows = 6000, .columns = 150},
                                   {.rows = 20000, .columns = 20000, .per_row = 12}};
    for (int64_t i = 0; i < LENGTH(PLANS); i++) {
        dataset data = dataset_random(PLANS[i]);
        wolfe_model *one = train_linear(WOLFE_C_SVC, &data, "cost=4 threads=1");
        wolfe_model *three = train_linear(WOLFE_C_SVC, &data, "cost=4 threads=3");
        assert_few_steps(one);
        assert_same_decisions(three, one, &data, 0);
        wolfe_model_free(one);
        wolfe_model_free(three);
        dataset_free(&data);
    }
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_general_solver),
        cmocka_unit_test(under_tight_bounds),
        cmocka_unit_test(at_any_cost_and_tolerance),
        cmocka_unit_test(when_ill_conditioned),
        cmocka_unit_test(with_a_large_cost_on_overlapping_sparse_rows),
        cmocka_unit_test(with_columns_of_unequal_size),
        cmocka_unit_test(with_many_unequal_classes),
        cmocka_unit_test(with_folds_and_scaling),
        cmocka_unit_test(from_a_warm_start),
        cmocka_unit_test(stops_at_any_step),
        cmocka_unit_test(stalls_at_a_tolerance_below_rounding),
        cmocka_unit_test(stops_at_any_time),
        cmocka_unit_test(is_the_same_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
