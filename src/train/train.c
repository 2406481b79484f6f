/* From a problem to a model: prepare the rows, train the machines, keep their support vectors. */
#include "train/train.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "train/schedule.h"

#include <math.h>
#include <string.h>

/* Lists the rows that any machine uses, and renumbers the terms from rows to that list. */
static wolfe_status list_support(const class_table *classes, int64_t rows, arena *memory,
                                 wolfe_model *model) {
    int32_t *number = NEW_ZEROS(memory, int32_t, rows);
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
    model->support_class = NEW(&model->memory, int32_t, count);
    if (model->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int32_t row = 0, next = 0; row < rows; row++) {
        if (number[row]) {
            model->support_rows[next] = row;
            model->support_class[next] = classes->class_of[row];
            number[row] = next++;
        }
    }
    for (int64_t m = 0; m < model->machine_count; m++)
        for (int64_t t = 0; t < model->machines[m].term_count; t++)
            model->machines[m].support[t] = number[model->machines[m].support[t]];
    return WOLFE_OK;
}

/* Sums up the machines' results. The outcome is the highest numbered, so an interruption shows. */
static wolfe_status record_results(const solution *results, wolfe_model *model) {
    wolfe_status outcome = WOLFE_OK;
    training_record record = {0};
    for (int64_t m = 0; m < model->machine_count; m++) {
        outcome = results[m].outcome > outcome ? results[m].outcome : outcome;
        if (!isnan(record.kkt_violation))
            record.kkt_violation = maximum(record.kkt_violation, results[m].gap);
        record.dual_objective -= results[m].objective;
        record.iterations += results[m].iterations;
    }
    record.converged = outcome == WOLFE_OK;
    model->record = record;
    return outcome;
}

static wolfe_status fit(const wolfe_problem *problem, const wolfe_options *options,
                        training_set *set, wolfe_model *model, wolfe_status *outcome) {
    monitor watch;
    wolfe_monitor_start(&watch, options);
    TRY(wolfe_training_set_prepare(problem, options, set));
    wolfe_monitor_poll(&watch, true);

    model->options = wolfe_defining_options(&set->options);
    model->class_count = set->classes.count;
    model->classes = NEW(&model->memory, double, model->class_count);
    if (!model->classes)
        return WOLFE_ERROR_MEMORY;
    memcpy(model->classes, set->classes.labels, (size_t)model->class_count * sizeof(double));
    TRY(wolfe_model_pair_classes(model));

    solution *results = NEW(&set->memory, solution, model->machine_count);
    if (!results)
        return WOLFE_ERROR_MEMORY;
    TRY(wolfe_train_machines(set, &watch, model, results));
    *outcome = record_results(results, model);
    return list_support(&set->classes, problem->matrix.rows, &set->memory, model);
}

static wolfe_status explain(wolfe_status outcome, const wolfe_model *model) {
    const char *advice = outcome == WOLFE_STALLED || outcome == WOLFE_ITERATION_LIMIT
                             ? "; scaling the features or lowering C makes the problem easier"
                             : "";
    if (isnan(model->record.kkt_violation))
        return FAIL(outcome, "not converged: %s", wolfe_status_string(outcome));
    return FAIL(outcome, "not converged: %s with a KKT gap of %.3g, above the tolerance of %g%s",
                wolfe_status_string(outcome), model->record.kkt_violation, model->options.tolerance,
                advice);
}

wolfe_status wolfe_train_model(const wolfe_problem *problem, const wolfe_options *options,
                               wolfe_model *model) {
    training_set set = {0};
    wolfe_status outcome = WOLFE_OK;
    const wolfe_status status = fit(problem, options, &set, model, &outcome);
    wolfe_arena_release(&set.memory);
    TRY(status);
    TRY(wolfe_matrix_copy_rows(&problem->matrix, model->support_rows, model->support.rows,
                               &model->memory, &model->support));
    TRY(wolfe_model_finish(model, set.threads));
    return outcome == WOLFE_OK ? WOLFE_OK : explain(outcome, model);
}
