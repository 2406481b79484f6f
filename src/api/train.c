/* The public functions that train, and those that read a witness. */
#include "train/train.h"
#include "api/arguments.h"
#include "train/hint.h"

#include <math.h>

static wolfe_status train(const wolfe_problem *problem, const wolfe_options *options,
                          wolfe_witness **witness, wolfe_model **model) {
    REQUIRE_RESULT(model);
    REQUIRE(problem);
    const wolfe_options chosen = options ? *options : wolfe_default_options();
    monitor watch;
    const crew workers = wolfe_crew_start(&watch, &chosen);
    return wolfe_train_model(problem, &chosen, &workers, witness, model);
}

wolfe_status wolfe_train(const wolfe_problem *problem, const wolfe_options *options,
                         wolfe_model **model) {
    return train(problem, options, NULL, model);
}

wolfe_status wolfe_train_or_witness(const wolfe_problem *problem, const wolfe_options *options,
                                    wolfe_witness **witness, wolfe_model **model) {
    if (model)
        *model = NULL;
    REQUIRE_RESULT(witness);
    return train(problem, options, witness, model);
}

wolfe_status wolfe_training_hint(const wolfe_problem *problem, const wolfe_options *options,
                                 const char **hint) {
    REQUIRE_RESULT(hint);
    REQUIRE(problem);
    const wolfe_options chosen = options ? *options : wolfe_default_options();
    return wolfe_find_hint(problem, &chosen, hint);
}

int64_t wolfe_witness_count(const wolfe_witness *witness) {
    return witness ? witness->count : 0;
}

const int64_t *wolfe_witness_rows(const wolfe_witness *witness) {
    return witness ? witness->rows : NULL;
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
