/* The life of a model. */
#include "model/model.h"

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

wolfe_status wolfe_model_pair_classes(wolfe_model *model) {
    model->machine_count = model->class_count * (model->class_count - 1) / 2;
    model->machines = NEW(&model->memory, machine, model->machine_count);
    if (!model->machines)
        return WOLFE_ERROR_MEMORY;
    machine *next = model->machines;
    for (int32_t i = 0; i < model->class_count; i++)
        for (int32_t j = i + 1; j < model->class_count; j++)
            *next++ = model->classes[i] < model->classes[j]
                          ? (machine){.negative = i, .positive = j}
                          : (machine){.negative = j, .positive = i};
    return WOLFE_OK;
}

void wolfe_model_free(wolfe_model *model) {
    if (model)
        wolfe_arena_release(&model->memory);
}
