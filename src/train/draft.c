/* The two ends of making a model. */
#include "train/draft.h"

#include "base/status.h"
#include "kernel/external.h"

#include <string.h>

static double *copy_of(arena *owner, const double *values, int64_t count) {
    double *copy = count > 0 ? NEW(owner, double, count) : NULL;
    return copy ? memcpy(copy, values, (size_t)count * sizeof *copy) : NULL;
}

wolfe_status wolfe_model_draft(const wolfe_options *options, const class_table *classes,
                               wolfe_model **model) {
    wolfe_model *made = *model = wolfe_model_new();
    if (!made)
        return WOLFE_ERROR_MEMORY;
    const class_weights *given = &options->weighted_classes;
    made->options = wolfe_defining_options(options);
    made->options.weighted_classes =
        (class_weights){given->count, copy_of(&made->memory, given->labels, given->count),
                        copy_of(&made->memory, given->weights, given->count)};
    made->options.kernel_callback = options->kernel_callback;
    made->options.kernel_user = options->kernel_user;
    if (options->scaling)
        made->options.scaling = wolfe_scaler_copy(options->scaling, &made->memory);
    made->class_count = is_classification(options) ? classes->count : 0;
    made->classes = copy_of(&made->memory, classes->labels, made->class_count);
    return made->memory.failed ? WOLFE_ERROR_MEMORY : wolfe_model_make_machines(made);
}

/* Lists the rows that any machine uses, and renumbers the terms from rows to that list. */
static wolfe_status list_support(wolfe_model *model, int64_t rows) {
    int32_t *number = NEW_ZEROS(&model->memory, int32_t, rows);
    if (!number)
        return WOLFE_ERROR_MEMORY;
    int64_t count = 0;
    for (int64_t m = 0; m < model->machine_count; m++) {
        for (int64_t t = 0; t < model->machines[m].term_count; t++) {
            count += !number[model->machines[m].support[t]];
            number[model->machines[m].support[t]] = true;
        }
    }
    model->support.rows = count;
    model->support_rows = NEW(&model->memory, int64_t, count);
    if (model->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int32_t row = 0, next = 0; row < rows; row++) {
        if (number[row]) {
            model->support_rows[next] = row;
            number[row] = next++;
        }
    }
    for (int64_t m = 0; m < model->machine_count; m++)
        for (int64_t t = 0; t < model->machines[m].term_count; t++)
            model->machines[m].support[t] = number[model->machines[m].support[t]];
    wolfe_deallocate(&model->memory, number);
    return WOLFE_OK;
}

static wolfe_status copy_support(wolfe_model *model, const wolfe_matrix *rows,
                                 const class_table *classes, int to, arena *working) {
    contribution own;
    void *support_class = NULL;
    TRY(wolfe_find_own_rows(rows, model->support_rows, model->support.rows, working, &own));
    TRY(wolfe_gather_values(ranks_of(rows), classes->class_of, sizeof *classes->class_of, own,
                            &model->memory, &support_class));
    model->support_class = support_class;
    const bool serials = model->options.kernel == WOLFE_PRECOMPUTED;
    if (!rows->shard)
        return (serials ? wolfe_copy_serials : wolfe_matrix_copy_rows)(
            rows, own.rows, own.count, &model->memory, &model->support);
    return serials
               ? wolfe_gather_serials(rows, own, to, &model->memory, &model->support)
               : wolfe_gather_rows(ranks_of(rows), rows, own, to, &model->memory, &model->support);
}

wolfe_status wolfe_model_adopt_rows(wolfe_model *model, const wolfe_matrix *rows,
                                    const class_table *classes, bias_kind given, int to,
                                    int threads) {
    model->schema = wolfe_schema_copy(classes->schema, &model->memory);
    TRY(list_support(model, rows_in_all(rows)));
    arena working = {0};
    const wolfe_status status = copy_support(model, rows, classes, to, &working);
    wolfe_arena_release(&working);
    TRY(status);
    return to == EVERY_RANK || to == own_rank(ranks_of(rows))
               ? wolfe_model_finish(model, given, threads)
               : WOLFE_OK;
}
