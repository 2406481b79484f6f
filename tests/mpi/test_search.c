/* Search and cross-validation over ranks give the scores of one process, whether the jobs are dealt
 * out, cut into parts or done together. */
#include "mpi/ranks.h"

#include <math.h>
#include <stdlib.h>

static void set_axis(wolfe_options *options, wolfe_option key, double first, int count) {
    double values[8];
    for (int k = 0; k < count; k++)
        values[k] = first * pow(3, k);
    assert_ok(wolfe_options_set_grid(options, key, values, count));
}

/* Returns the number of cells without a score. Frees the options. */
static int check_search(const dataset *data, division cut, wolfe_options *options, double error) {
    own_part part = part_of(data, cut, DENSE_DOUBLE);
    wolfe_search *search = NULL, *alone = search_on(data, options);
    assert_ok(wolfe_mpi_search_grid(WORLD, part.handles.problem, options, &search));
    assert_int_equal(wolfe_search_cell_count(search), wolfe_search_cell_count(alone));
    int unscored = 0;
    for (int64_t cell = 0; cell < wolfe_search_cell_count(alone); cell++) {
        const double score = wolfe_search_score(search, cell);
        assert_same_on_all(&score, sizeof score);
        assert_int_equal(isnan(score), isnan(wolfe_search_score(alone, cell)));
        assert_int_equal(wolfe_search_converged(search, cell), wolfe_search_converged(alone, cell));
        unscored += isnan(score) != 0;
        if (!isnan(score))
            assert_near(score, wolfe_search_score(alone, cell), error);
    }
    wolfe_search_free(alone);
    wolfe_search_free(search);
    wolfe_options_free(options);
    part_free(&part);
    return unscored;
}

static void default_grids(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        dataset data =
            data_for(formulation, (recipe){90, 4, formulation, .classes = 3, .separation = 3});
        dataset_make_weights(&data, 1); /* equal bounds can leave no row free, and b not unique */
        wolfe_options *options =
            options_for(formulation, "tolerance=1e-6 scale=standard folds=3 threads=2");
        check_search(&data, (division)(formulation % DIVISION_COUNT), options, 1e-5);
        dataset_free(&data);
    }
}

/* Two folds and no gamma make fewer jobs than ranks. */
static void a_series_is_cut_into_cells(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){300, 4, .seed = 1});
    dataset_make_weights(&data, 1);
    const char *metrics[] = {"accuracy", "roc-auc", "log-loss"};
    for (int k = 0; k < LENGTH(metrics); k++) {
        wolfe_options *options = options_from(
            settings_of("kernel=linear folds=2 tolerance=1e-7 metric=%s", metrics[k]).text);
        assert_int_equal(check_search(&data, EVENLY, options, 1e-4), 0);
    }
    dataset_free(&data);
}

/* With enough rows, one job beyond a multiple of the ranks is done on the shards. Its last gamma
 * overflows, which costs those cells and no others. */
static void leftover_jobs_are_done_together(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){4200, 3, 1, .separation = 5});
    for (int overflows = 0; overflows < 2; overflows++) {
        wolfe_options *options = options_from(
            settings_of("kernel=polynomial degree=2 coef0=1 tolerance=1e-6 metric=roc-auc folds=%d",
                        rank_count() == 4   ? 3
                        : rank_count() == 3 ? 2
                                            : 5)
                .text);
        const int gammas = rank_count() == 3 ? 5 : 3;
        double values[5] = {0.1, 0.2, 0.3, 0.4, 0.5};
        values[gammas - 1] = overflows ? 1e200 : 1;
        assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_GAMMA, values, gammas));
        set_axis(options, WOLFE_OPTION_COST, 0.1, 2);
        assert_int_equal(check_search(&data, EVENLY, options, 1e-5), 2 * overflows);
    }
    dataset_free(&data);
}

static void assert_same_outputs(const double *got, const double *expected, int64_t count,
                                double error) {
    assert_int_equal(!got, !expected);
    for (int64_t k = 0; got && expected && k < count; k++)
        if (!(isnan(got[k]) && isnan(expected[k])))
            assert_near(got[k], expected[k], error);
}

static void check_validation(int formulation, recipe plan, const char *settings, bool own_folds) {
    dataset data = data_for(formulation, plan);
    int32_t *folds = ALLOCATE(int32_t, data.rows);
    for (int64_t row = 0; row < data.rows; row++)
        folds[row] = (int32_t)(row % 4) - 1;
    wolfe_options *options =
        options_for(formulation, settings_of("tolerance=1e-8 %s", settings).text);
    own_part part = part_of(&data, own_folds ? NONE_FIRST : EVENLY, CSR_DOUBLE);
    assert_ok(wolfe_problem_set_folds(part.handles.problem, own_folds ? folds + part.first : NULL));
    wolfe_validation *got = NULL;
    assert_ok(wolfe_mpi_cross_validate(WORLD, part.handles.problem, options,
                                       is_last_rank() ? &got : NULL));
    if (is_last_rank()) {
        wolfe_validation *alone = validate(&data, own_folds ? folds : NULL, options);
        const int64_t by_class =
            data.rows * (classifies(formulation) ? wolfe_validation_class_count(alone) : 1);
        assert_memory_equal(wolfe_validation_folds(got), wolfe_validation_folds(alone),
                            (size_t)data.rows * sizeof *folds);
        assert_same_outputs(wolfe_validation_predictions(got), wolfe_validation_predictions(alone),
                            data.rows, 1e-5);
        assert_same_outputs(wolfe_validation_class_scores(got),
                            wolfe_validation_class_scores(alone), by_class, 1e-5);
        assert_same_outputs(wolfe_validation_probabilities(got),
                            wolfe_validation_probabilities(alone), by_class, 1e-4);
        const wolfe_metric metric = regresses(formulation) ? WOLFE_MSE : WOLFE_ACCURACY;
        assert_near(wolfe_validation_score(got, metric), wolfe_validation_score(alone, metric),
                    1e-6);
        wolfe_validation_free(alone);
    }
    wolfe_validation_free(got);
    part_free(&part);
    wolfe_options_free(options);
    free(folds);
    dataset_free(&data);
}

static void cross_validation(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        check_validation(formulation, (recipe){150, 4, formulation, .classes = 3}, "nu=0.6",
                         formulation % 2);
    /* One fold is left over, and on four ranks two folds are both done together. */
    const recipe large = {8100, 2, 1, .separation = 6};
    check_validation(WOLFE_C_SVC, large,
                     settings_of("folds=%d probability=1 scale=standard", rank_count() + 1).text,
                     false);
    check_validation(WOLFE_C_SVC, large, "folds=2", false);
}

/* At 72 MB, they are sent in two pieces. */
static void a_large_copy_of_the_rows(void **state) {
    (void)state;
    check_validation(WOLFE_C_SVC, (recipe){60000, 100, 1, .separation = 12},
                     settings_of("kernel=linear folds=%d", rank_count()).text, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(default_grids), cmocka_unit_test(a_series_is_cut_into_cells),
        cmocka_unit_test(leftover_jobs_are_done_together), cmocka_unit_test(cross_validation),
        cmocka_unit_test(a_large_copy_of_the_rows)};
    return run_on_ranks(tests, LENGTH(tests));
}
