/* Holding training on shards to the optimum of one process. */
#include "mpi/matching.h"

#include <math.h>

/* The checker judges the model alone; the model of one process must then match it. */
static void check_with(const dataset *data, division cut, storage form,
                       const wolfe_options *options) {
    wolfe_model *model = train_together(data, cut, form, options);
    assert_same_model_on_all(model);
    if (is_last_rank()) {
        wolfe_model *alone = train_with(data, form, options);
        const double objective = wolfe_model_dual_objective(alone);
        const double gamma = option_real(wolfe_model_options(alone), WOLFE_OPTION_GAMMA);
        view whole = view_create(data, form);
        wolfe_certificate *proof = NULL;
        assert_ok(wolfe_certify(model, whole.problem, NULL, &proof));
        assert_true(wolfe_certificate_verdict(proof) > 0);
        if (option_int(options, WOLFE_OPTION_SCALE) == WOLFE_SCALE_NONE &&
            !option_int(options, WOLFE_OPTION_BALANCED))
            assert_certified(model, data);
        assert_near(option_real(wolfe_model_options(model), WOLFE_OPTION_GAMMA), gamma,
                    1e-12 * gamma);
        assert_near(wolfe_model_dual_objective(model), objective, 1e-6 * fabs(objective) + 1e-9);
        assert_same_decisions(model, alone, data, 1e-3);
        wolfe_certificate_free(proof);
        view_free(&whole);
        wolfe_model_free(alone);
    }
    wolfe_model_free(model);
}

void check_data(int formulation, const dataset *data, division cut, storage form,
                const char *settings) {
    wolfe_options *options =
        options_for(formulation, settings_of("tolerance=1e-6 %s", settings).text);
    check_with(data, cut, form, options);
    wolfe_options_free(options);
}

void check_recipe(int formulation, recipe plan, division cut, storage form, const char *settings) {
    dataset data = data_for(formulation, plan);
    check_data(formulation, &data, cut, form, settings);
    dataset_free(&data);
}
