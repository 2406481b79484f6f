/* The public functions that train, and those that read a witness. */
#include "train/train.h"
#include "api/arguments.h"
#include "api/context.h"
#include "api/team_calls.h"
#include "train/hint.h"

#include <math.h>

wolfe_status wolfe_team_train(team *ranks, const wolfe_problem *problem,
                              const wolfe_options *options, wolfe_witness **witness,
                              wolfe_model **model) {
    run_context run = {.ranks = ranks};
    wolfe_witness *proof = NULL;
    wolfe_model *made = NULL;
    wolfe_status status = wolfe_context_open(&run, RUN_TRAINING, problem, options);
    if (status == WOLFE_OK)
        status = wolfe_train_model(&run.problem, &run.options, &run.workers, &proof,
                                   model ? &made : NULL);
    status = wolfe_context_close(&run, status);
    HAND_OVER(made, model, status >= WOLFE_OK, wolfe_model_free);
    HAND_OVER(proof, witness, status == WOLFE_ERROR_NOT_SEPARABLE, wolfe_witness_free);
    return status;
}

wolfe_status wolfe_train(const wolfe_problem *problem, const wolfe_options *options,
                         wolfe_model **model) {
    REQUIRE_RESULT(model);
    return wolfe_team_train(NULL, problem, options, NULL, model);
}

wolfe_status wolfe_train_or_witness(const wolfe_problem *problem, const wolfe_options *options,
                                    wolfe_witness **witness, wolfe_model **model) {
    if (model)
        *model = NULL;
    REQUIRE_RESULT(witness);
    REQUIRE(model);
    return wolfe_team_train(NULL, problem, options, witness, model);
}

wolfe_status wolfe_team_hint(team *ranks, const wolfe_problem *problem,
                             const wolfe_options *options, const char **hint) {
    run_context run = {.ranks = ranks};
    const char *found = NULL;
    wolfe_status status = wolfe_context_open(&run, RUN_HINT, problem, options);
    if (status == WOLFE_OK)
        status = wolfe_find_hint(&run.problem, &run.options, &found);
    status = wolfe_context_close(&run, status);
    if (hint)
        *hint = status == WOLFE_OK ? found : NULL;
    return status;
}

wolfe_status wolfe_training_hint(const wolfe_problem *problem, const wolfe_options *options,
                                 const char **hint) {
    REQUIRE_RESULT(hint);
    return wolfe_team_hint(NULL, problem, options, hint);
}

int64_t wolfe_witness_count(const wolfe_witness *witness) {
    return witness ? witness->count : 0;
}

const int64_t *wolfe_witness_rows(const wolfe_witness *witness) {
    return witness ? witness->rows : NULL;
}

const double *wolfe_witness_labels(const wolfe_witness *witness) {
    return witness ? witness->labels : NULL;
}

const double *wolfe_witness_weights(const wolfe_witness *witness) {
    return witness ? witness->weights : NULL;
}

double wolfe_witness_margin_bound(const wolfe_witness *witness) {
    return witness ? witness->margin_bound : NAN;
}

double wolfe_witness_floor(const wolfe_witness *witness) {
    return witness ? witness->floor : NAN;
}
