/* One-vs-rest, and class scores. */
#include "library/forms.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS = 200, CLASSES = 4, PAIRS = 6 };
static const recipe PLAN = {.rows = ROWS, .columns = 5, .classes = CLASSES, .duplicates = 0.05};

static void assert_machine_is_a_binary_fit(int formulation, const char *settings,
                                           const double *values, int k) {
    dataset data = dataset_random(PLAN);
    for (int64_t row = 0; row < ROWS; row++)
        data.labels[row] = data.labels[row] == k;
    wolfe_model *binary = train_as(formulation, &data, settings);
    assert_int_equal(wolfe_model_machine_count(binary), 1);
    double *expected = decision_values(binary, &data, DENSE_DOUBLE);
    for (int64_t row = 0; row < ROWS; row++)
        assert_near(values[row * CLASSES + k], expected[row], 1e-6);
    free(expected);
    wolfe_model_free(binary);
    dataset_free(&data);
}

static void one_vs_rest_is_a_binary_fit_for_each_class(void **state) {
    (void)state;
    dataset data = dataset_random(PLAN);
    for (int formulation = WOLFE_C_SVC; formulation <= WOLFE_NU_SVC; formulation++) {
        const char *settings = "multiclass=ovr nu=0.3 slack=mean cost=300 tolerance=1e-9";
        wolfe_model *model = train_as(formulation, &data, settings);
        assert_int_equal(wolfe_model_machine_count(model), CLASSES);
        assert_certified(model, &data);
        double *values = decision_values(model, &data, DENSE_DOUBLE);
        double *scores = class_scores_of(model, &data, DENSE_DOUBLE);
        double *labels = predicted_labels(model, &data, DENSE_DOUBLE);
        assert_all_near(scores, values, (int64_t)ROWS * CLASSES, 0);
        for (int k = 0; k < CLASSES; k++) {
            double negative = 0, positive = 0;
            assert_ok(wolfe_model_machine_labels(model, k, &negative, &positive));
            assert_true(isnan(negative) && positive == k);
            assert_machine_is_a_binary_fit(formulation, settings, values, k);
            for (int64_t row = 0; row < ROWS; row++)
                assert_at_most(values[row * CLASSES + k],
                               values[row * CLASSES + (int)labels[row]] + 1e-9);
        }
        free(labels);
        free(scores);
        free(values);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

static void one_vs_one_scores_are_votes_then_values(void **state) {
    (void)state;
    dataset data = dataset_random(PLAN);
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "");
    double *values = decision_values(model, &data, DENSE_DOUBLE);
    double *scores = class_scores_of(model, &data, CSR_DOUBLE);
    for (int64_t row = 0; row < ROWS; row++) {
        double votes[CLASSES] = {0}, favour[CLASSES] = {0};
        const double *value = values + row * PAIRS;
        for (int i = 0; i < CLASSES; i++)
            for (int j = i + 1; j < CLASSES; j++, value++) {
                votes[*value < 0 ? i : j]++;
                favour[i] -= *value;
                favour[j] += *value;
            }
        for (int k = 0; k < CLASSES; k++)
            assert_near(scores[row * CLASSES + k],
                        votes[k] + favour[k] / (3 * (fabs(favour[k]) + 1)), 1e-9);
    }
    free(scores);
    free(values);
    wolfe_model_free(model);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_vs_rest_is_a_binary_fit_for_each_class),
        cmocka_unit_test(one_vs_one_scores_are_votes_then_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
