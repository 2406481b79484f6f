/* Tiny and degenerate problems, on which other SVM tools have failed. */
#include "library/forms.h"

#include <math.h>
#include <stdlib.h>

static dataset column_of(const double *values, const double *labels, int64_t rows) {
    return dataset_from_dense(values, labels, rows, 1);
}

static void assert_predicts(const wolfe_model *model, const dataset *data, double expected,
                            double error) {
    double *found = predicted_labels(model, data, DENSE_DOUBLE);
    for (int64_t row = 0; row < data->rows; row++)
        assert_near(found[row], expected, error);
    free(found);
}

static void nu_svc_names_the_cause_when_one_point_has_both_labels(void **state) {
    (void)state;
    dataset data = column_of((double[]){1, 1}, (double[]){1, -1}, 2);
    for (int kernel = WOLFE_LINEAR; kernel <= WOLFE_SIGMOID; kernel++) {
        wolfe_model *model = NULL;
        assert_error(try_training(&data, DENSE_DOUBLE,
                                  settings_of("formulation=nu-svc kernel=%d", kernel).text, &model),
                     WOLFE_ERROR_DATA, "classes -1 and 1 overlap");
    }
    dataset_free(&data);
}

static void an_infeasible_nu_names_the_classes_and_the_limit(void **state) {
    (void)state;
    dataset data = column_of((double[]){20, 1, 2, 3, 4, 5, 6, 7, 8, 9},
                             (double[]){1, -1, -1, -1, -1, -1, -1, -1, -1, -1}, 10);
    wolfe_model *model = NULL;
    assert_error(try_training(&data, DENSE_DOUBLE, "formulation=nu-svc nu=0.5", &model),
                 WOLFE_ERROR_DATA, "classes -1 and 1: the largest feasible nu is 0.2");
    model = train_as(WOLFE_NU_SVC, &data, "nu=0.2 probability=on");
    assert_certified(model, &data);
    assert_int_equal(count_correct(model, &data, DENSE_DOUBLE), 10);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void targets_inside_the_tube_give_a_constant_model(void **state) {
    dataset data = column_of((double[]){1, 2}, (double[]){1, 1.01}, 2);
    const file_path path = path_in(*state, "model");
    for (int i = 0; i < 4; i++) {
        wolfe_model *model = train_as(WOLFE_EPSILON_SVR, &data, i / 2 ? "kernel=linear" : ""),
                    *copy = NULL;
        assert_int_equal(wolfe_model_support_count(model), 0);
        assert_predicts(model, &data, 1.005, 1e-12);
        assert_ok(wolfe_model_save(model, path.text, (wolfe_format)(i % 2)));
        assert_ok(wolfe_model_load(path.text, &copy));
        assert_same_decisions(copy, model, &data, 0);
        wolfe_model_free(copy);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

static void regression_on_one_row_or_one_target(void **state) {
    (void)state;
    for (int formulation = WOLFE_EPSILON_SVR; formulation <= WOLFE_NU_SVR; formulation++)
        for (int64_t rows = 1; rows <= 4; rows++) {
            dataset data = column_of((double[]){1, 2, 2, 5}, (double[]){7, 7, 7, 7}, rows);
            wolfe_model *model = train_as(formulation, &data, "probability=on");
            assert_predicts(model, &data, 7, 1e-3);
            assert_near(wolfe_model_laplace_scale(model), 0, 0.1);
            wolfe_model_free(model);
            dataset_free(&data);
        }
}

static void one_class_with_a_tiny_nu_keeps_its_rows_inside(void **state) {
    (void)state;
    for (int64_t rows = 1; rows <= 3; rows++) {
        dataset data = column_of((double[]){0, 0.1, 0.2}, NULL, rows);
        wolfe_model *model = train_as(WOLFE_ONE_CLASS, &data, "nu=0.001 gamma=1");
        assert_certified(model, &data);
        assert_predicts(model, &data, 1, 0);
        double label = 0;
        assert_ok(wolfe_predict_row(model, (double[]){0.21}, NULL, 1, &label));
        assert_near(label, -1, 0);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void one_class_with_a_nu_of_1_is_finite(void **state) {
    (void)state;
    dataset data = column_of((double[]){1, 2, 4, 4}, NULL, 4);
    for (int kernel = WOLFE_LINEAR; kernel <= WOLFE_SIGMOID; kernel++) {
        wolfe_model *model =
            train_as(WOLFE_ONE_CLASS, &data, settings_of("nu=1 kernel=%d", kernel).text);
        assert_int_equal(wolfe_model_support_count(model), 4);
        assert_certified(model, &data);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

static void one_class_needs_no_labels(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 50, .columns = 2}), unlabelled = data;
    unlabelled.labels = NULL;
    wolfe_model *model = train_as(WOLFE_ONE_CLASS, &unlabelled, "");
    wolfe_model *expected = train_as(WOLFE_ONE_CLASS, &data, "");
    assert_same_decisions(model, expected, &data, 0);
    wolfe_validation *result = validate(&unlabelled, NULL, wolfe_model_options(model));
    assert_true(isnan(wolfe_validation_score(result, WOLFE_ACCURACY)));
    assert_near(fabs(wolfe_validation_predictions(result)[0]), 1, 0);
    wolfe_validation_free(result);
    wolfe_model_free(expected);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void every_formulation_meets_the_numerical_extremes(void **state) {
    (void)state;
    dataset late = column_of((double[]){1700000001, 1700000003, 1700000004, 1700000007},
                             (double[]){1, -1, 1, -1}, 4);
    dataset early = column_of((double[]){1, 3, 4, 7}, late.labels, 4);
    dataset large = column_of((double[]){30, 40}, late.labels, 2);
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        wolfe_model *model = train_as(formulation, &late, "gamma=1 cost=100 tolerance=1e-9");
        wolfe_model *expected = train_as(formulation, &early, "gamma=1 cost=100 tolerance=1e-9");
        double *values = decision_values(model, &late, DENSE_DOUBLE);
        double *wanted = decision_values(expected, &early, DENSE_DOUBLE);
        assert_all_near(values, wanted, 4, 1e-8);
        free(wanted);
        free(values);
        wolfe_model_free(expected);
        wolfe_model_free(model);
        assert_error(
            try_training(
                &large, DENSE_DOUBLE,
                settings_of("formulation=%d kernel=1 degree=200 gamma=1", formulation).text,
                &model),
            WOLFE_ERROR_OVERFLOW, "overflow");
    }
    dataset_free(&large);
    dataset_free(&early);
    dataset_free(&late);
}

/* Rows alternate between class 0, at or below -1, and class 1, at or above 1. */
static void probabilities_are_never_reversed(void **state) {
    (void)state;
    for (int trial = 0; trial < 60; trial++) {
        dataset data =
            column_of((double[]){-1, 1, -2, 2, -3, 3}, (double[]){0, 1, 0, 1, 0, 1}, 2 + trial % 5);
        wolfe_model *model = train_as(
            trial / 5 % 2, &data,
            settings_of("kernel=%d probability=on seed=%d", trial / 10 % 2 * 2, trial).text);
        double *found = probabilities_of(model, &data, DENSE_DOUBLE);
        assert_at_most(found[1], found[3]);
        if (data.rows % 2 == 0)
            assert_true(found[1] <= 0.5 && found[3] >= 0.5);
        free(found);
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void identical_rows_have_even_odds(void **state) {
    (void)state;
    dataset data = column_of((double[]){1, 1, 1, 1, 1, 1}, (double[]){0, 0, 0, 1, 1, 1}, 6);
    for (int seed = 0; seed < 8; seed++) {
        wolfe_model *model =
            train_as(WOLFE_C_SVC, &data,
                     settings_of("probability=on kernel=%d seed=%d", seed % 4, seed).text);
        double *found = probabilities_of(model, &data, DENSE_DOUBLE);
        assert_near(found[0], 0.5, 1e-9);
        assert_near(found[1], 0.5, 1e-9);
        free(found);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

static void classes_with_fewer_rows_than_folds_finish(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"", "probability=on metric=log-loss balanced=on",
                                           "multiclass=ovr probability=on",
                                           "formulation=nu-svc nu=0.05 probability=on", "cost=inf"};
    static const double VALUES[] = {9, 0, 1, 2, 3, 4, 5, -5, -6, 20},
                        LABELS[] = {1, 0, 0, 0, 0, 0, 0, 2, 2, 3};
    for (int64_t rows = 2; rows <= LENGTH(VALUES); rows++)
        for (int64_t i = 0; i < LENGTH(SETTINGS); i++) {
            dataset data = column_of(VALUES, LABELS, rows);
            wolfe_options *options = options_from(SETTINGS[i]);
            wolfe_validation *result = validate(&data, NULL, options);
            assert_true(wolfe_validation_predictions(result)[0] != 1); /* its class's only row */
            const wolfe_metric metric = (wolfe_metric)option_int(options, WOLFE_OPTION_METRIC);
            assert_true(isfinite(wolfe_validation_score(result, metric)));
            wolfe_search *search = search_on(&data, options);
            assert_true(isfinite(wolfe_search_score(search, wolfe_search_best(search))));
            wolfe_search_free(search);
            wolfe_validation_free(result);
            wolfe_options_free(options);
            dataset_free(&data);
        }
}

static void a_very_light_copy_of_a_row_reaches_its_bound_too(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){0, 0, 1, 1}, (double[]){1, 1, -1, -1}, 4, 1);
    data.weights = ALLOCATE(double, 4);
    for (int row = 0; row < 4; row++)
        data.weights[row] = row % 2 ? 1e-7 : 1e7;
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "kernel=linear cost=1e-8");
    assert_int_equal(wolfe_model_support_count(model), 4);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void a_tolerance_that_rounding_drowns_stalls_at_once(void **state) {
    (void)state;
    dataset targets =
        dataset_from_dense((double[]){1, 2, 4}, (double[]){1e9 + 1e-6, 1e9, 1e9 - 1.5e-6}, 3, 1);
    dataset values = dataset_from_dense((double[]){1e7 - 1, 1e7 + 3, 1e7, 1e7 + 2},
                                        (double[]){-1e-6, 1e-6}, 2, 2);
    wolfe_model *model = NULL;
    assert_status(try_training(&targets, DENSE_DOUBLE, "formulation=nu-svr", &model),
                  WOLFE_STALLED);
    wolfe_model_free(model);
    assert_status(try_training(&values, DENSE_DOUBLE,
                               "formulation=nu-svr kernel=polynomial gamma=1 max-iterations=100000",
                               &model),
                  WOLFE_STALLED);
    wolfe_model_free(model);
    dataset_free(&values);
    dataset_free(&targets);
}

static void a_search_by_ranking_finishes_on_four_rows(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){1, 2, 3, 9}, (double[]){1, 1, 1, -1}, 4, 1);
    wolfe_options *options = options_from("metric=roc-auc");
    wolfe_search *search = search_on(&data, options);
    assert_true(wolfe_search_best(search) >= 0);
    wolfe_search_free(search);
    wolfe_options_free(options);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_very_light_copy_of_a_row_reaches_its_bound_too),
        cmocka_unit_test(a_tolerance_that_rounding_drowns_stalls_at_once),
        cmocka_unit_test(a_search_by_ranking_finishes_on_four_rows),
        cmocka_unit_test(nu_svc_names_the_cause_when_one_point_has_both_labels),
        cmocka_unit_test(an_infeasible_nu_names_the_classes_and_the_limit),
        cmocka_unit_test_setup_teardown(targets_inside_the_tube_give_a_constant_model,
                                        temp_folder_create, temp_folder_remove),
        cmocka_unit_test(regression_on_one_row_or_one_target),
        cmocka_unit_test(one_class_with_a_tiny_nu_keeps_its_rows_inside),
        cmocka_unit_test(one_class_with_a_nu_of_1_is_finite),
        cmocka_unit_test(one_class_needs_no_labels),
        cmocka_unit_test(every_formulation_meets_the_numerical_extremes),
        cmocka_unit_test(probabilities_are_never_reversed),
        cmocka_unit_test(identical_rows_have_even_odds),
        cmocka_unit_test(classes_with_fewer_rows_than_folds_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
