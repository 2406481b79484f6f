/* Small random problems in every formulation, with weights and repeats, before the checker. */
#include "library/forms.h"

#include <math.h>
#include <string.h>

enum { TRIALS = 4000 };

static dataset draw_rows(int formulation, uint64_t *state) {
    recipe plan = {.duplicates = 0.2};
    plan.classes = 2 + (int)random_below(state, 3);
    plan.rows = plan.classes + random_below(state, 40);
    plan.columns = 1 + random_below(state, 8);
    plan.per_row = (int)random_below(state, 3);
    plan.seed = random_bits(state);
    dataset data = data_for(formulation, plan);
    if (random_below(state, 2))
        dataset_make_weights(&data, plan.seed);
    for (int64_t row = plan.classes; data.weights && row < data.rows; row++)
        data.weights[row] *= random_below(state, 8) > 0;
    return data;
}

static wolfe_options *draw_options(int formulation, uint64_t *state) {
    wolfe_options *options = options_for(formulation, "coef0=0.5 threads=1");
    assert_ok(wolfe_options_set_int(options, WOLFE_OPTION_KERNEL, random_below(state, 4)));
    assert_ok(wolfe_options_set_int(options, WOLFE_OPTION_SLACK, random_below(state, 2)));
    assert_ok(wolfe_options_set_int(options, WOLFE_OPTION_MULTICLASS, random_below(state, 2)));
    assert_ok(wolfe_options_set_int(options, WOLFE_OPTION_PROBABILITY, random_below(state, 2)));
    assert_ok(wolfe_options_set_real(options, WOLFE_OPTION_COST, exp(2 * random_normal(state))));
    assert_ok(wolfe_options_set_real(options, WOLFE_OPTION_NU,
                                     (double)(1 + random_below(state, 10)) / 10));
    assert_ok(
        wolfe_options_set_real(options, WOLFE_OPTION_EPSILON, (double)random_below(state, 4) / 10));
    return options;
}

/* Where the rows' reduced hull holds the origin, one-class has w = 0 and b = 0, and no unit for its
 * gap. */
static bool is_flat(const wolfe_model *model) {
    return fabs(wolfe_model_dual_objective(model)) < 1e-9 && fabs(machine_bias(model, 0)) < 1e-9;
}

static void each_is_certified_or_refused_for_its_nu(void **unused) {
    (void)unused;
    int64_t trained[FORMULATION_COUNT] = {0};
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        uint64_t state = trial;
        const int formulation = (int)(trial % FORMULATION_COUNT);
        dataset data = draw_rows(formulation, &state);
        wolfe_options *options = draw_options(formulation, &state);
        wolfe_model *model = NULL;
        const wolfe_status status =
            try_training_with(&data, trial % 2 ? CSR_DOUBLE : DENSE_DOUBLE, options, &model);
        if (status == WOLFE_ERROR_DATA &&
            (formulation == WOLFE_NU_SVC || formulation == WOLFE_ONE_CLASS)) {
            assert_non_null(strstr(wolfe_last_error(), " nu"));
        } else if (status == WOLFE_OK && formulation == WOLFE_ONE_CLASS && is_flat(model)) {
            assert_near(check_machine(model, &data, 0).objective, 0, 1e-9);
        } else {
            assert_ok(status);
            assert_certified(model, &data);
            trained[formulation]++;
        }
        wolfe_model_free(model);
        wolfe_options_free(options);
        dataset_free(&data);
    }
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        assert_true(trained[formulation] > TRIALS / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_is_certified_or_refused_for_its_nu)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
