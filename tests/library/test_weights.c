/* Sample weights and class weights, in every formulation. */
#include "library/forms.h"
#include "library/oracle.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS = 120 };

/* Row i has the weight i % 4, and so comes that many times in the other. */
static dataset weigh_and_repeat(dataset *data) {
    int64_t rows[3 * ROWS], count = 0;
    for (int64_t row = 0; row < ROWS; row++)
        for (int64_t copy = 0; copy < row % 4; copy++)
            rows[count++] = row;
    const dataset repeated = dataset_select(data, rows, count);
    data->weights = ALLOCATE(double, ROWS);
    for (int64_t row = 0; row < ROWS; row++)
        data->weights[row] = (double)(row % 4);
    return repeated;
}

static void assert_same_solution(const wolfe_model *model, const wolfe_model *expected,
                                 const dataset *test) {
    const double gamma = option_real(wolfe_model_options(expected), WOLFE_OPTION_GAMMA);
    const double objective = wolfe_model_dual_objective(expected);
    assert_near(option_real(wolfe_model_options(model), WOLFE_OPTION_GAMMA), gamma, 1e-12 * gamma);
    assert_near(wolfe_model_dual_objective(model), objective, 1e-7 * fabs(objective));
    assert_same_decisions(model, expected, test, 1e-6);
}

static void assert_weights_repeat_rows(int formulation, storage form, const char *settings) {
    dataset data = data_for(formulation, (recipe){.rows = ROWS,
                                                  .columns = 5,
                                                  .classes = 3,
                                                  .per_row = form == CSR_DOUBLE ? 8 : 0,
                                                  .majority = 0.1,
                                                  .separation = 4});
    for (int64_t k = 0; k < data.offsets[ROWS]; k++)
        data.values[k] += 1; /* so that linear one-class has a boundary */
    dataset repeated = weigh_and_repeat(&data);
    wolfe_options *options =
        options_for(formulation, settings_of("tolerance=1e-9 %s", settings).text);
    wolfe_model *model = train_with(&data, form, options);
    wolfe_model *expected = train_with(&repeated, form, options);
    assert_same_solution(model, expected, &data);
    for (int64_t s = 0; s < wolfe_model_support_count(model); s++)
        assert_int_not_equal(wolfe_model_support_rows(model)[s] % 4, 0);
    if (!option_int(options, WOLFE_OPTION_BALANCED))
        assert_certified(model, &data);
    wolfe_model_free(expected);
    wolfe_model_free(model);
    wolfe_options_free(options);
    dataset_free(&repeated);
    dataset_free(&data);
}

static void a_whole_weight_repeats_or_removes_its_row(void **state) {
    (void)state;
    static const char *const ANY[] = {"", "kernel=polynomial coef0=1 nu=0.6",
                                      "kernel=linear nu=0.68", "slack=mean cost=100"};
    static const char *const CLASSIFIERS[] = {"balanced=on", "multiclass=ovr nu=0.4",
                                              "balanced=on slack=mean cost=100 multiclass=ovr"};
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        for (int64_t i = 0; i < 2 * LENGTH(ANY); i++)
            assert_weights_repeat_rows(formulation, i % 2 ? CSR_DOUBLE : DENSE_DOUBLE, ANY[i / 2]);
        for (int64_t i = 0; classifies(formulation) && i < LENGTH(CLASSIFIERS); i++)
            assert_weights_repeat_rows(formulation, DENSE_DOUBLE, CLASSIFIERS[i]);
    }
    assert_weights_repeat_rows(WOLFE_C_SVC, DENSE_DOUBLE, "cost=inf gamma=5");
}

static void a_row_of_no_weight_may_hold_anything(void **state) {
    (void)state;
    static const char *const KERNELS[] = {"rbf", "linear", "polynomial"};
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        for (int64_t k = 0; k < LENGTH(KERNELS); k++) {
            dataset data = data_for(formulation, (recipe){.rows = ROWS, .columns = 4});
            for (int64_t entry = 0; entry < data.offsets[ROWS]; entry++)
                data.values[entry] += entry < data.offsets[1] ? 1e15 : 1;
            data.labels[0] = 1e15;
            dataset_make_weights(&data, 1);
            data.weights[0] = 0;
            dataset rest = rows_without(&data, (int32_t[ROWS]){1}, 1);
            const settings_text settings =
                settings_of("kernel=%s nu=0.7 tolerance=1e-9", KERNELS[k]);
            wolfe_model *model = train_as(formulation, &data, settings.text);
            wolfe_model *expected = train_as(formulation, &rest, settings.text);
            assert_int_equal(wolfe_model_class_count(model), wolfe_model_class_count(expected));
            assert_same_solution(model, expected, &rest);
            wolfe_model_free(expected);
            wolfe_model_free(model);
            dataset_free(&rest);
            dataset_free(&data);
        }
}

static void class_weights_are_those_of_libsvm(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = ROWS, .columns = 4, .majority = 0.5});
    dataset test = dataset_random((recipe){.rows = ROWS, .columns = 4, .seed = 1});
    int labels[] = {1, 0};
    double weights[] = {5, 0.3};
    wolfe_options *options = options_from("cost=2 tolerance=1e-7");
    assert_ok(wolfe_options_set_class_weight(options, 1, 77)); /* to be replaced */
    for (int64_t k = 0; k < LENGTH(labels); k++)
        assert_ok(wolfe_options_set_class_weight(options, labels[k], weights[k]));
    wolfe_model *model = train_with(&data, DENSE_DOUBLE, options);
    struct svm_parameter parameters = libsvm_parameters(model);
    parameters.nr_weight = LENGTH(labels);
    parameters.weight_label = labels;
    parameters.weight = weights;
    assert_libsvm_agrees(model, &parameters, &data, &test);
    wolfe_model_free(model);
    wolfe_options_free(options);
    dataset_free(&test);
    dataset_free(&data);
}

/* Balanced classes share the whole weight equally, and the given weights come on top. */
static void multiply_weights(dataset *data, const double given[4], bool balanced) {
    double totals[4] = {0}, total = 0, classes = 0;
    for (int64_t row = 0; row < data->rows; row++)
        totals[(int)data->labels[row]] += data->weights[row];
    for (int k = 0; k < 4; k++) {
        total += given[k] > 0 ? totals[k] : 0;
        classes += given[k] > 0;
    }
    for (int64_t row = 0; row < data->rows; row++) {
        const int k = (int)data->labels[row];
        data->weights[row] *= given[k] * (balanced ? total / classes / totals[k] : 1);
    }
}

static void class_weights_multiply_the_rows_weights(void **state) {
    (void)state;
    static const double GIVEN[] = {0, 1.25, 1, 0.875};
    for (int trial = 0; trial < 8; trial++) {
        const bool balanced = trial & 2;
        dataset data =
            dataset_random((recipe){.rows = 2 * (int64_t)ROWS, .columns = 4, .classes = 4});
        dataset_make_weights(&data, 2);
        const settings_text settings =
            settings_of("multiclass=%d gamma=0.7 nu=0.45 tolerance=1e-9", trial / 4);
        wolfe_options *options = options_for(trial & 1, settings.text);
        assert_ok(wolfe_options_set_int(options, WOLFE_OPTION_BALANCED, balanced));
        for (int k = 0; k < LENGTH(GIVEN); k++)
            assert_ok(wolfe_options_set_class_weight(options, k, GIVEN[k]));
        wolfe_model *model = train_with(&data, CSR_DOUBLE, options);
        multiply_weights(&data, GIVEN, balanced);
        wolfe_model *expected = train_as(trial & 1, &data, settings.text);
        assert_int_equal(wolfe_model_class_count(model), 3);
        assert_same_solution(model, expected, &data);
        assert_certified(model, &data);
        wolfe_model_free(expected);
        wolfe_model_free(model);
        wolfe_options_free(options);
        dataset_free(&data);
    }
}

static void the_nu_forms_ignore_the_scale_of_the_weights(void **state) {
    (void)state;
    for (int formulation = WOLFE_NU_SVC; formulation <= WOLFE_ONE_CLASS; formulation++)
        for (int exponent = -12; exponent <= 6; exponent += 18) {
            dataset data = dataset_random((recipe){.rows = ROWS, .columns = 4});
            dataset_make_weights(&data, 3);
            wolfe_model *plain = train_as(formulation, &data, "");
            const double factor = pow(10, exponent);
            for (int64_t row = 0; row < ROWS; row++)
                data.weights[row] *= factor;
            wolfe_model *scaled = train_as(formulation, &data, "");
            double *expected = decision_values(plain, &data, DENSE_DOUBLE);
            double *found = decision_values(scaled, &data, DENSE_DOUBLE);
            const bool scales = formulation == WOLFE_ONE_CLASS; /* its f is in units of alpha */
            for (int64_t row = 0; row < ROWS; row++)
                assert_near(found[row] / (scales ? factor : 1), expected[row],
                            5e-3 * (scales ? fabs(machine_bias(plain, 0)) : 1));
            free(found);
            free(expected);
            wolfe_model_free(scaled);
            wolfe_model_free(plain);
            dataset_free(&data);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_weight_repeats_or_removes_its_row),
        cmocka_unit_test(a_row_of_no_weight_may_hold_anything),
        cmocka_unit_test(class_weights_are_those_of_libsvm),
        cmocka_unit_test(class_weights_multiply_the_rows_weights),
        cmocka_unit_test(the_nu_forms_ignore_the_scale_of_the_weights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
