/* The life of a model. */
#include "model/model.h"

#include "base/arithmetic.h"

#include <math.h>

wolfe_model *wolfe_model_new(void) {
    arena memory = {0};
    wolfe_model *model = NEW(&memory, wolfe_model, 1);
    if (model)
        *model = (wolfe_model){.memory = memory,
                               .options = wolfe_default_options(),
                               .record = {.kkt_violation = NAN, .dual_objective = NAN}};
    return model;
}

wolfe_status wolfe_model_make_machines(wolfe_model *model) {
    const int64_t classes = model->class_count;
    const bool in_pairs = is_classification(&model->options) && !is_one_vs_rest(model);
    model->machine_count = in_pairs ? classes * (classes - 1) / 2 : larger(classes, 1);
    model->machines = NEW(&model->memory, machine, model->machine_count);
    if (!model->machines)
        return WOLFE_ERROR_MEMORY;
    machine *next = model->machines;
    for (int32_t k = 0; !in_pairs && k < model->machine_count; k++)
        *next++ = (machine){.negative = THE_REST, .positive = k};
    for (int32_t i = 0; in_pairs && i < classes; i++)
        for (int32_t j = i + 1; j < classes; j++)
            *next++ = model->classes[i] < model->classes[j]
                          ? (machine){.negative = i, .positive = j}
                          : (machine){.negative = j, .positive = i};
    return WOLFE_OK;
}

void wolfe_model_free(wolfe_model *model) {
    if (model)
        wolfe_arena_release(&model->memory);
}
