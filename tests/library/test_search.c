/* Grid search: its cells, its choice and its default grids. */
#include "library/forms.h"

#include <math.h>

static const wolfe_option KEYS[] = {WOLFE_OPTION_GAMMA, WOLFE_OPTION_NU, WOLFE_OPTION_EPSILON,
                                    WOLFE_OPTION_COST};
static const recipe PLAN = {.rows = 100, .columns = 4, .classes = 3};

static wolfe_options *with_small_grid(int formulation, const char *settings) {
    static const double VALUES[][3] = {
        {2, 0.5, 2}, {0.5, 0.35, 0.6}, {0.3, 0.05, 0.3}, {8, 0.5, 2}};
    wolfe_options *options = options_for(formulation, settings);
    for (int64_t k = 0; k < LENGTH(KEYS); k++)
        assert_ok(wolfe_options_set_grid(options, KEYS[k], VALUES[k], 3));
    return options;
}

/* Also checks the cells' order: gamma runs fastest, and cost slowest. */
static void apply_cell(const wolfe_search *search, int64_t cell, wolfe_options *options) {
    for (int64_t k = 0, rest = cell; k < LENGTH(KEYS); k++) {
        const int64_t count = wolfe_search_axis_count(search, KEYS[k]);
        const double value = wolfe_search_value(search, cell, KEYS[k]);
        assert_int_equal(isnan(value) != 0, count == 0);
        if (count == 0)
            continue;
        assert_true(value == wolfe_search_axis(search, KEYS[k])[rest % count]);
        assert_ok(wolfe_options_set_real(options, KEYS[k], value));
        rest /= count;
    }
}

/* A search's ROC AUC is the mean over the folds. */
static double validated_score(const dataset *data, const wolfe_options *options,
                              wolfe_metric metric) {
    wolfe_validation *result = validate(data, NULL, options);
    double score = metric == WOLFE_ROC_AUC ? 0 : wolfe_validation_score(result, metric);
    const int64_t count = option_int(options, WOLFE_OPTION_FOLDS);
    for (int32_t fold = 0; metric == WOLFE_ROC_AUC && fold < count; fold++) {
        int32_t only[100];
        for (int64_t row = 0; row < LENGTH(only); row++)
            only[row] = wolfe_validation_folds(result)[row] == fold ? 0 : -1;
        wolfe_validation *part = validate(data, only, options);
        score += wolfe_validation_score(part, metric) / (double)count;
        wolfe_validation_free(part);
    }
    wolfe_validation_free(result);
    return score;
}

static void assert_best_is_applied(const wolfe_search *search, wolfe_options *options) {
    const wolfe_metric metric = wolfe_search_metric(search);
    const double sign =
        metric == WOLFE_LOG_LOSS || metric == WOLFE_MSE || metric == WOLFE_MAE ? -1 : 1;
    const int64_t best = wolfe_search_best(search);
    for (int64_t cell = 0; cell < wolfe_search_cell_count(search); cell++) {
        const double lead =
            sign * (wolfe_search_score(search, best) - wolfe_search_score(search, cell));
        assert_true(isnan(wolfe_search_score(search, cell)) ||
                    (cell < best ? lead > 0 : lead >= 0));
    }
    assert_ok(wolfe_search_apply(search, options));
    for (int64_t k = 0; k < LENGTH(KEYS); k++) {
        const int64_t count = wolfe_search_axis_count(search, KEYS[k]);
        const double *axis = wolfe_search_axis(search, KEYS[k]),
                     value = option_real(options, KEYS[k]);
        if (count > 0)
            assert_near(value, wolfe_search_value(search, best, KEYS[k]), 0);
        assert_int_equal(wolfe_search_edge(search, KEYS[k]),
                         count < 2 ? 0 : (value == axis[count - 1]) - (value == axis[0]));
    }
}

static void assert_cells_are_validations(int formulation, wolfe_metric metric, int64_t cells) {
    dataset data = data_for(formulation, PLAN);
    dataset_make_weights(&data, 1);
    wolfe_options *options = with_small_grid(
        formulation, settings_of("metric=%d folds=3 seed=4 tolerance=1e-6 probability=%d", metric,
                                 metric == WOLFE_LOG_LOSS)
                         .text);
    wolfe_search *search = search_on(&data, options);
    assert_int_equal(wolfe_search_cell_count(search), cells);
    assert_int_equal(wolfe_search_metric(search), metric);
    for (int64_t cell = 0; cell < cells; cell++) {
        apply_cell(search, cell, options);
        assert_true(wolfe_search_converged(search, cell));
        assert_near(wolfe_search_score(search, cell), validated_score(&data, options, metric),
                    1e-4);
    }
    assert_best_is_applied(search, options);
    wolfe_search_free(search);
    wolfe_options_free(options);
    dataset_free(&data);
}

static void each_cell_is_a_cross_validation(void **state) {
    (void)state;
    static const int64_t CELLS[] = {6, 6, 6, 12, 18};
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int metric = WOLFE_ACCURACY; metric <= WOLFE_R2; metric++)
            if (regresses(formulation) == (metric >= WOLFE_MSE))
                assert_cells_are_validations(formulation, (wolfe_metric)metric, CELLS[formulation]);
}

static void any_threads_give_the_same_scores(void **state) {
    (void)state;
    static const char *const THREADS[] = {"threads=1", "threads=2", "threads=5"};
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        dataset data = data_for(formulation, (recipe){.rows = 300, .columns = 4, .classes = 3});
        wolfe_search *searches[3];
        for (int64_t i = 0; i < LENGTH(THREADS); i++) {
            wolfe_options *options = with_small_grid(
                formulation, settings_of("%s metric=%s", THREADS[i],
                                         regresses(formulation) ? "auto" : "log-loss")
                                 .text);
            searches[i] = search_on(&data, options);
            for (int64_t cell = 0; cell < wolfe_search_cell_count(searches[0]); cell++)
                assert_near(wolfe_search_score(searches[i], cell),
                            wolfe_search_score(searches[0], cell), 0);
            wolfe_options_free(options);
        }
        for (int64_t i = 0; i < LENGTH(THREADS); i++)
            wolfe_search_free(searches[i]);
        dataset_free(&data);
    }
}

static void assert_axis(const wolfe_search *search, wolfe_option key, int64_t count, double first,
                        double last) {
    assert_int_equal(wolfe_search_axis_count(search, key), count);
    if (count > 0) {
        assert_near(wolfe_search_axis(search, key)[0], first, 1e-12 * first);
        assert_near(wolfe_search_axis(search, key)[count - 1], last, 1e-12 * last);
    }
}

/* The rows have a variance of 4 and a mean square of 5; the targets have a deviation of 3. */
static void the_default_grids_are_as_documented(void **state) {
    (void)state;
    dataset data =
        dataset_from_dense((double[]){-1, -1, -1, 3, 3, 3}, (double[]){0, 0, 0, 6, 6, 6}, 6, 1);
    static const char *const KERNELS[] = {"", "kernel=polynomial", "", "kernel=linear", ""};
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        wolfe_options *options = with_small_grid(formulation, KERNELS[formulation]);
        for (int64_t k = 0; k < LENGTH(KEYS); k++)
            assert_ok(wolfe_options_set_grid(options, KEYS[k], NULL, 0));
        wolfe_search *search = search_on(&data, options);
        static const double AXES[FORMULATION_COUNT][4][3] = {
            {{7, 0.25 / 64, 16}, {0}, {0}, {7, 0.125, 512}},
            {{4, 0.2 / 64, 0.2}, {8, 0.02, 0.95}, {0}, {0}},
            {{7, 0.25 / 64, 16}, {8, 0.02, 0.95}, {0}, {0}},
            {{0}, {0}, {3, 0.06, 0.9}, {5, 0.375, 96}},
            {{7, 0.25 / 64, 16}, {3, 0.2, 0.8}, {0}, {5, 0.375, 96}}};
        for (int64_t k = 0; k < LENGTH(KEYS); k++) {
            const double *axis = AXES[formulation][k];
            assert_axis(search, KEYS[k], (int64_t)axis[0], axis[1], axis[2]);
        }
        assert_int_equal(wolfe_search_metric(search),
                         regresses(formulation) ? WOLFE_MSE : WOLFE_ACCURACY);
        assert_best_is_applied(search, options);
        wolfe_search_free(search);
        wolfe_options_free(options);
    }
    dataset_free(&data);
}

static void assert_scores_match_or_both_fail(const dataset *data, wolfe_options *options,
                                             int64_t least_failures) {
    wolfe_search *search = search_on(data, options);
    view handles = view_create(data, DENSE_DOUBLE);
    int64_t failures = 0;
    for (int64_t cell = 0; cell < wolfe_search_cell_count(search); cell++) {
        apply_cell(search, cell, options);
        wolfe_validation *result = NULL;
        const bool trains = wolfe_cross_validate(handles.problem, options, &result) == WOLFE_OK;
        assert_int_equal(wolfe_search_converged(search, cell), trains);
        if (trains)
            assert_near(wolfe_search_score(search, cell),
                        wolfe_validation_score(result, WOLFE_ACCURACY), 0);
        else
            assert_true(isnan(wolfe_search_score(search, cell)) &&
                        cell != wolfe_search_best(search));
        failures += !trains;
        wolfe_validation_free(result);
    }
    assert_in_range(failures, least_failures, wolfe_search_cell_count(search) - 1);
    view_free(&handles);
    wolfe_search_free(search);
    wolfe_options_free(options);
}

static void a_cell_that_cannot_be_trained_has_no_score(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 150, .columns = 2, .majority = 0.45});
    /* The least nu leaves no margin, and the greatest is infeasible. */
    assert_scores_match_or_both_fail(&data,
                                     options_for(WOLFE_NU_SVC, "kernel=linear tolerance=1e-6"), 2);
    wolfe_options *options = options_from("kernel=linear tolerance=1e-6");
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_COST, (double[]){1, INFINITY}, 2));
    assert_scores_match_or_both_fail(&data, options, 1);
    options = options_from("kernel=polynomial degree=200 tolerance=1e-6");
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_COST, (double[]){1}, 1));
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_GAMMA, (double[]){0.01, 1e6}, 2));
    assert_scores_match_or_both_fail(&data, options, 1); /* the kernel overflows */
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cell_is_a_cross_validation),
        cmocka_unit_test(any_threads_give_the_same_scores),
        cmocka_unit_test(the_default_grids_are_as_documented),
        cmocka_unit_test(a_cell_that_cannot_be_trained_has_no_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
