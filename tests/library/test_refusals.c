/* What weights, probabilities, warm starts, cross-validation and search refuse. */
#include "library/forms.h"
#include "library/refusals.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS = 6 };

typedef struct {
    dataset data;
    view handles;
    wolfe_options *options;
} fixture;

static int set_up(void **state) {
    fixture *made = *state = ALLOCATE(fixture, 1);
    made->data = dataset_from_dense((double[]){1, 2, 3, 4, 5, 6},
                                    (double[]){-1, -1, 0.5, 0.5, 7, 7}, ROWS, 1);
    made->handles = view_create(&made->data, DENSE_DOUBLE);
    made->options = options_from("");
    return 0;
}

static int tear_down(void **state) {
    fixture *made = *state;
    wolfe_options_free(made->options);
    view_free(&made->handles);
    dataset_free(&made->data);
    free(made);
    return 0;
}

static void assert_nothing_runs(const fixture *given, wolfe_status status, const char *words) {
    wolfe_model *model;
    wolfe_validation *validation;
    wolfe_search *search;
    const wolfe_problem *problem = given->handles.problem;
    assert_makes_nothing(model, wolfe_train(problem, given->options, &model), status, words);
    assert_makes_nothing(validation, wolfe_cross_validate(problem, given->options, &validation),
                         status, words);
    assert_makes_nothing(search, wolfe_search_grid(problem, given->options, &search), status,
                         words);
}

static void bad_sample_weights(void **state) {
    const fixture *given = *state;
    wolfe_problem *problem = given->handles.problem;
    assert_refused(wolfe_problem_set_weights(NULL, NULL));
    assert_ok(wolfe_problem_set_weights(problem, (double[ROWS]){1, 1}));
    static const double BAD[] = {-1, NAN, INFINITY, 1e308};
    for (int64_t i = 0; i < LENGTH(BAD); i++)
        assert_error(wolfe_problem_set_weights(problem, (double[ROWS]){1e308, 1, BAD[i]}),
                     WOLFE_ERROR_DATA, "row 2");
    assert_nothing_runs(given, WOLFE_ERROR_DATA, "only one class, -1"); /* the earlier ones stay */
    assert_ok(wolfe_problem_set_weights(problem, (double[ROWS]){0}));
    assert_nothing_runs(given, WOLFE_ERROR_DATA, "every row has a weight of 0");
    assert_ok(wolfe_problem_set_weights(problem, NULL));
    wolfe_model *model = NULL;
    assert_ok(wolfe_train(problem, NULL, &model));
    wolfe_model_free(model);
}

static void bad_class_weights(void **state) {
    const fixture *given = *state;
    assert_refused(wolfe_options_set_class_weight(NULL, 1, 1));
    static const double BAD[][2] = {{NAN, 1}, {INFINITY, 1}, {1, -1}, {1, NAN}, {1, INFINITY}};
    for (int64_t i = 0; i < LENGTH(BAD); i++)
        assert_refused(wolfe_options_set_class_weight(given->options, BAD[i][0], BAD[i][1]));
    assert_ok(wolfe_options_set_class_weight(given->options, 3, 2));
    assert_nothing_runs(given, WOLFE_ERROR_DATA, "for 3, but the labels are -1, 0.5, 7");
    for (int formulation = WOLFE_ONE_CLASS; formulation < FORMULATION_COUNT; formulation++) {
        assert_ok(wolfe_options_set_int(given->options, WOLFE_OPTION_FORMULATION, formulation));
        assert_nothing_runs(given, WOLFE_ERROR_ARGUMENT, "need a classifier");
    }
    for (int label = 0; label < 4096; label++)
        assert_ok(wolfe_options_set_class_weight(given->options, label, 1));
    assert_error(wolfe_options_set_class_weight(given->options, -1, 1), WOLFE_ERROR_UNSUPPORTED,
                 "4096");
}

static void class_weights_that_leave_nothing_or_overflow(void **state) {
    const fixture *given = *state;
    for (int64_t row = 0; row < ROWS; row++)
        assert_ok(wolfe_options_set_class_weight(given->options, given->data.labels[row], 0));
    assert_nothing_runs(given, WOLFE_ERROR_DATA, "every class has a weight of 0");
    for (int64_t row = 0; row < ROWS; row++)
        assert_ok(wolfe_options_set_class_weight(given->options, given->data.labels[row], 1e308));
    assert_nothing_runs(given, WOLFE_ERROR_OVERFLOW, "weights");
}

static void regression_has_no_hard_margin(void **state) {
    (void)state;
    dataset data = data_for(WOLFE_NU_SVR, (recipe){.rows = ROWS, .columns = 1});
    wolfe_model *model = NULL;
    assert_error(try_training(&data, DENSE_DOUBLE, "formulation=nu-svr cost=inf", &model),
                 WOLFE_ERROR_ARGUMENT, "finite cost");
    dataset_free(&data);
}

static void bad_warm_starts(void **state) {
    const fixture *given = *state;
    assert_refused(wolfe_options_set_warm_start(NULL, NULL));
    wolfe_model *other = train_as(WOLFE_NU_SVC, &given->data, ""), *imported = NULL, *model = NULL;
    assert_ok(wolfe_options_set_warm_start(given->options, other));
    assert_nothing_runs(given, WOLFE_ERROR_ARGUMENT, "same formulation");
    static const char TEXT[] = "svm_type c_svc\nkernel_type linear\nnr_class 2\ntotal_sv 0\nrho 1\n"
                               "label 1 -1\nnr_sv 0 0\nSV\n";
    assert_ok(wolfe_model_from_bytes(TEXT, LENGTH(TEXT) - 1, &imported));
    assert_ok(wolfe_options_set_warm_start(given->options, imported));
    assert_nothing_runs(given, WOLFE_ERROR_ARGUMENT, "native model");
    assert_ok(wolfe_options_set_warm_start(given->options, NULL));
    assert_ok(wolfe_train(given->handles.problem, given->options, &model));
    wolfe_model_free(model);
    wolfe_model_free(imported);
    wolfe_model_free(other);
}

static void scores_and_probabilities_that_do_not_exist(void **state) {
    const fixture *given = *state;
    const wolfe_matrix *rows = given->handles.matrix;
    double found[3 * ROWS];
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        wolfe_model *plain = train_as(formulation, &given->data, "");
        wolfe_model *model = train_as(formulation, &given->data, "probability=on");
        const int64_t needed = classifies(formulation) ? LENGTH(found) : ROWS;
        assert_error(wolfe_probabilities(plain, rows, NULL, found, needed), WOLFE_ERROR_UNSUPPORTED,
                     "-b 1");
        assert_status(wolfe_probabilities(model, rows, NULL, found, needed),
                      regresses(formulation) ? WOLFE_ERROR_UNSUPPORTED : WOLFE_OK);
        assert_status(wolfe_class_scores(model, rows, NULL, found, needed),
                      classifies(formulation) ? WOLFE_OK : WOLFE_ERROR_UNSUPPORTED);
        if (!regresses(formulation)) {
            assert_refused(wolfe_probabilities(model, rows, NULL, found, needed - 1));
            assert_refused(wolfe_probabilities(model, rows, NULL, NULL, needed));
            assert_refused(wolfe_probabilities(model, NULL, NULL, found, needed));
        }
        if (classifies(formulation))
            assert_refused(wolfe_class_scores(model, rows, NULL, found, needed - 1));
        wolfe_model_free(model);
        wolfe_model_free(plain);
    }
    assert_refused(wolfe_probabilities(NULL, rows, NULL, found, LENGTH(found)));
    assert_refused(wolfe_class_scores(NULL, rows, NULL, found, LENGTH(found)));
    assert_true(isnan(wolfe_model_laplace_scale(NULL)));
}

static void bad_folds(void **state) {
    const fixture *given = *state;
    wolfe_problem *problem = given->handles.problem;
    wolfe_validation *result;
    assert_refused(wolfe_problem_set_folds(NULL, NULL));
    assert_error(wolfe_problem_set_folds(problem, (int32_t[ROWS]){0, -2}), WOLFE_ERROR_ARGUMENT,
                 "row 1");
    assert_refused(wolfe_problem_set_folds(problem, (int32_t[ROWS]){INT32_MAX}));
    assert_ok(wolfe_problem_set_folds(problem, (int32_t[ROWS]){0}));
    assert_makes_nothing(result, wolfe_cross_validate(problem, NULL, &result), WOLFE_ERROR_DATA,
                         "fold 0 holds every row");
    assert_ok(wolfe_problem_set_folds(problem, (int32_t[]){-1, -1, -1, -1, -1, -1}));
    assert_makes_nothing(result, wolfe_cross_validate(problem, NULL, &result), WOLFE_ERROR_DATA,
                         "no row is in any fold");
    assert_unmade(result, wolfe_cross_validate(NULL, NULL, &result));
    assert_refused(wolfe_cross_validate(problem, NULL, NULL));

    assert_ok(wolfe_problem_set_folds(problem, NULL));
    assert_ok(wolfe_cross_validate(problem, NULL, &result));
    assert_true(isnan(wolfe_validation_score(result, WOLFE_LOG_LOSS)));
    assert_true(isnan(wolfe_validation_score(result, (wolfe_metric)-1)));
    assert_true(isnan(wolfe_validation_score(result, (wolfe_metric)(WOLFE_R2 + 1))));
    wolfe_validation_free(result);
}

static void bad_grids(void **state) {
    const fixture *given = *state;
    wolfe_options *options = given->options;
    double values[1001];
    for (int64_t k = 0; k < LENGTH(values); k++)
        values[k] = (double)(k + 1) / 2000;
    assert_refused(wolfe_options_set_grid(NULL, WOLFE_OPTION_COST, values, 1));
    assert_refused(wolfe_options_set_grid(options, WOLFE_OPTION_DEGREE, values, 1));
    assert_refused(wolfe_options_set_grid(options, WOLFE_OPTION_COST, NULL, 1));
    assert_refused(wolfe_options_set_grid(options, WOLFE_OPTION_COST, values, -1));
    assert_refused(wolfe_options_set_grid(options, WOLFE_OPTION_COST, values, 1001));
    assert_refused(wolfe_options_set_grid(options, WOLFE_OPTION_COST, (double[]){1, NAN}, 2));
    assert_refused(wolfe_options_set_grid(options, WOLFE_OPTION_NU, (double[]){0.5, 2}, 2));

    wolfe_search *search;
    const wolfe_problem *problem = given->handles.problem;
    assert_unmade(search, wolfe_search_grid(NULL, NULL, &search));
    assert_refused(wolfe_search_grid(problem, NULL, NULL));
    assert_ok(wolfe_options_set(options, "metric", "r2"));
    assert_makes_nothing(search, wolfe_search_grid(problem, options, &search), WOLFE_ERROR_ARGUMENT,
                         "metric must be");
    assert_ok(wolfe_options_set(options, "formulation", "nu-svr"));
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_NU, values, 1000));
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_COST, values, 1000));
    assert_makes_nothing(search, wolfe_search_grid(problem, options, &search),
                         WOLFE_ERROR_UNSUPPORTED, "7000000 cells");
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_NU, NULL, 0));
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_COST, (double[]){1, INFINITY}, 2));
    assert_makes_nothing(search, wolfe_search_grid(problem, options, &search), WOLFE_ERROR_ARGUMENT,
                         "finite cost");
    assert_ok(wolfe_options_set(options, "metric", "auto"));
    assert_ok(wolfe_options_set(options, "formulation", "c-svc"));
    assert_ok(wolfe_options_set(options, "kernel", "sigmoid"));
    assert_makes_nothing(search, wolfe_search_grid(problem, options, &search), WOLFE_ERROR_ARGUMENT,
                         "semidefinite");
    assert_ok(wolfe_options_set(options, "formulation", "nu-svc"));
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_NU, (double[]){1}, 1));
    assert_makes_nothing(search, wolfe_search_grid(problem, options, &search), WOLFE_ERROR_DATA,
                         "no cell");
}

static void getters_given_nothing(void **state) {
    const fixture *given = *state;
    assert_true(isnan(wolfe_validation_score(NULL, WOLFE_ACCURACY)));
    assert_false(wolfe_validation_class_count(NULL) || wolfe_validation_classes(NULL) ||
                 wolfe_validation_folds(NULL) || wolfe_validation_predictions(NULL) ||
                 wolfe_validation_class_scores(NULL) || wolfe_validation_probabilities(NULL));
    assert_false(wolfe_search_cell_count(NULL) || wolfe_search_axis(NULL, WOLFE_OPTION_COST) ||
                 wolfe_search_axis_count(NULL, WOLFE_OPTION_COST) || wolfe_search_metric(NULL) ||
                 wolfe_search_edge(NULL, WOLFE_OPTION_COST) || wolfe_search_converged(NULL, 0));
    assert_int_equal(wolfe_search_best(NULL), -1);
    assert_refused(wolfe_search_apply(NULL, given->options));
    wolfe_search_free(NULL);
    wolfe_validation_free(NULL);

    wolfe_search *search = search_on(&given->data, NULL);
    assert_refused(wolfe_search_apply(search, NULL));
    assert_null(wolfe_search_axis(search, WOLFE_OPTION_SEED));
    const int64_t outside[] = {-1, wolfe_search_cell_count(search)};
    for (int64_t i = 0; i < LENGTH(outside); i++) {
        assert_true(isnan(wolfe_search_score(search, outside[i])));
        assert_true(isnan(wolfe_search_value(search, outside[i], WOLFE_OPTION_COST)));
        assert_false(wolfe_search_converged(search, outside[i]));
    }
    wolfe_search_free(search);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(bad_sample_weights),
        TEST(bad_class_weights),
        TEST(class_weights_that_leave_nothing_or_overflow),
        TEST(regression_has_no_hard_margin),
        TEST(bad_warm_starts),
        TEST(scores_and_probabilities_that_do_not_exist),
        TEST(bad_folds),
        TEST(bad_grids),
        TEST(getters_given_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
