/* The public functions on cross-validation. */
#include "search/validation.h"
#include "api/arguments.h"
#include "api/context.h"
#include "api/team_calls.h"

#include <math.h>

static wolfe_status make_validation(run_context *run, const wolfe_problem *problem,
                                    const wolfe_options *options, wolfe_validation **validation) {
    TRY(wolfe_context_open(run, RUN_VALIDATION, problem, options));
    arena memory = {0};
    *validation = NEW_ZEROS(&memory, wolfe_validation, 1);
    if (!*validation)
        return WOLFE_ERROR_MEMORY;
    (*validation)->memory = memory;
    return wolfe_validate(&run->problem, &run->options, &run->workers, *validation);
}

wolfe_status wolfe_team_validate(team *ranks, const wolfe_problem *problem,
                                 const wolfe_options *options, wolfe_validation **validation) {
    run_context run = {.ranks = ranks};
    wolfe_validation *made = NULL;
    const wolfe_status status =
        wolfe_context_close(&run, make_validation(&run, problem, options, &made));
    HAND_OVER(made, validation, status >= WOLFE_OK, wolfe_validation_free);
    return status;
}

wolfe_status wolfe_cross_validate(const wolfe_problem *problem, const wolfe_options *options,
                                  wolfe_validation **validation) {
    REQUIRE_RESULT(validation);
    return wolfe_team_validate(NULL, problem, options, validation);
}

void wolfe_validation_free(wolfe_validation *validation) {
    if (validation)
        wolfe_arena_release(&validation->memory);
}

double wolfe_validation_score(const wolfe_validation *validation, wolfe_metric metric) {
    return validation && (unsigned)metric <= WOLFE_R2 ? validation->scores[metric] : NAN;
}

int64_t wolfe_validation_class_count(const wolfe_validation *validation) {
    return validation ? validation->class_count : 0;
}

const double *wolfe_validation_classes(const wolfe_validation *validation) {
    return validation ? validation->classes : NULL;
}

const int32_t *wolfe_validation_folds(const wolfe_validation *validation) {
    return validation ? validation->folds : NULL;
}

const double *wolfe_validation_predictions(const wolfe_validation *validation) {
    return validation ? validation->made.predictions : NULL;
}

const double *wolfe_validation_class_scores(const wolfe_validation *validation) {
    return validation ? validation->made.scores : NULL;
}

const double *wolfe_validation_probabilities(const wolfe_validation *validation) {
    return validation ? validation->made.probabilities : NULL;
}
