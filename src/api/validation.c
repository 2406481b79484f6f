/* The public functions on cross-validation. */
#include "search/validation.h"
#include "api/arguments.h"

#include <math.h>

wolfe_status wolfe_cross_validate(const wolfe_problem *problem, const wolfe_options *options,
                                  wolfe_validation **validation) {
    REQUIRE_RESULT(validation);
    REQUIRE(problem);
    const wolfe_options chosen = options ? *options : wolfe_default_options();
    arena memory = {0};
    wolfe_validation *made = NEW_ZEROS(&memory, wolfe_validation, 1);
    if (!made)
        return WOLFE_ERROR_MEMORY;
    made->memory = memory;
    const wolfe_status status = wolfe_validate(problem, &chosen, made);
    if (status < 0)
        wolfe_validation_free(made);
    else
        *validation = made;
    return status;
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
