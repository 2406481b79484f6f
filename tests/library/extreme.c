/* Random problems with extreme C, repeated rows, and constant or wildly scaled columns. */
#include "library/extreme.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double log_uniform(uint64_t *state, double low, double high) {
    return low * pow(high / low, random_uniform(state));
}

static void spoil_columns(dataset *data, uint64_t *state) {
    double *values = dataset_to_dense(data);
    for (int64_t k = 0; k < data->columns; k++) {
        const int64_t fault = random_below(state, 6);
        const double scale = fault == 0 ? 0 : fault <= 2 ? log_uniform(state, 1e-6, 1e6) : 1;
        const double offset = fault == 0 || fault == 3 ? log_uniform(state, 1, 1e6) : 0;
        for (int64_t i = 0; i < data->rows; i++)
            values[i * data->columns + k] = values[i * data->columns + k] * scale + offset;
    }
    const dataset spoiled = dataset_from_dense(values, data->labels, data->rows, data->columns);
    dataset_free(data);
    *data = spoiled;
    free(values);
}

static dataset draw_rows(int formulation, uint64_t *state) {
    recipe plan = {.full_precision = true};
    plan.rows = (int64_t)log_uniform(state, 10, 400);
    plan.columns = (int64_t)log_uniform(state, 1, 40);
    plan.duplicates = 0.4 * (double)random_below(state, 2);
    plan.separation = log_uniform(state, 0.1, 10);
    plan.seed = random_bits(state);
    dataset data = data_for(formulation, plan);
    if (random_below(state, 4) > 0)
        spoil_columns(&data, state);
    return data;
}

static settings_text draw_settings(uint64_t *state) {
    const int kernel = (int)random_below(state, 4);
    const double cost = log_uniform(state, 1e-6, 1e9), nu = log_uniform(state, 0.02, 0.6);
    const double gamma = random_below(state, 2) ? 0 : log_uniform(state, 1e-6, 1e3);
    return settings_of("threads=1 kernel=%d cost=%.3g nu=%.2g gamma=%.3g coef0=%d", kernel, cost,
                       nu, gamma, (int)random_below(state, 2));
}

wolfe_status try_extreme_problem(uint64_t seed, extreme_trainer train) {
    uint64_t state = seed;
    const int formulation = (int)(seed % FORMULATION_COUNT);
    dataset data = draw_rows(formulation, &state);
    const settings_text settings = draw_settings(&state);
    wolfe_options *options = options_for(formulation, settings.text);
    wolfe_model *model = NULL;
    const wolfe_status status = train(&data, seed, options, &model);
    if (status == WOLFE_OK) {
        /* The checker's own sums are good only to their rounding. */
        const certificate truth = check_machine(model, &data, 0);
        if (!(truth.gap <= 1e-3 + truth.rounding / truth.unit))
            fail_msg("seed %d is called converged at a gap of %g", (int)seed, truth.gap);
    } else if (status > 0) {
        assert_non_null(strstr(wolfe_last_error(), "not converged"));
        assert_false(wolfe_model_converged(model));
    } else if (status != WOLFE_ERROR_OVERFLOW) {
        assert_true(formulation == WOLFE_NU_SVC || formulation == WOLFE_ONE_CLASS);
        assert_error(status, WOLFE_ERROR_DATA, " nu");
    }
    wolfe_model_free(model);
    wolfe_options_free(options);
    dataset_free(&data);
    return status;
}
