/* The public function that trains. */
#include "train/train.h"
#include "api/arguments.h"

wolfe_status wolfe_train(const wolfe_problem *problem, const wolfe_options *options,
                         wolfe_model **model) {
    REQUIRE_RESULT(model);
    REQUIRE(problem);
    const wolfe_options chosen = options ? *options : wolfe_default_options();
    wolfe_model *trained = wolfe_model_new();
    if (!trained)
        return WOLFE_ERROR_MEMORY;
    const wolfe_status status = wolfe_train_model(problem, &chosen, trained);
    if (status < 0)
        wolfe_model_free(trained);
    else
        *model = trained;
    return status;
}
