/* Training without one fold, and predicting it. The fold's rows get a weight of 0, which keeps them
 * out of everything that is fitted, with no copy of the rest. */
#include "search/fold.h"

#include "base/status.h"
#include "model/predict.h"
#include "train/draft.h"
#include "train/folds.h"

#include <inttypes.h>

typedef struct fold_run {
    arena memory;
    wolfe_problem rest;
    wolfe_matrix held_out;
    outputs made;
    training_set set;
    series models;
} fold_run;

static wolfe_status list_folds(fold_plan *plan, const double *weights, arena *owner) {
    const int64_t rows = plan->known.problem->matrix.rows;
    int64_t *sizes = NEW_ZEROS(owner, int64_t, rows + 1), weighted = 0;
    plan->numbers = NEW(owner, int32_t, rows);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t row = 0; row < rows; row++) {
        weighted += !weights || weights[row] > 0;
        if (plan->fold_of[row] >= 0)
            sizes[plan->fold_of[row]]++;
    }
    for (int64_t fold = 0; fold <= rows; fold++) {
        if (sizes[fold] == weighted)
            return FAIL(WOLFE_ERROR_DATA,
                        "fold %" PRId64 " holds every row, leaving none to train on", fold);
        if (sizes[fold] > 0)
            plan->numbers[plan->count++] = (int32_t)fold;
    }
    wolfe_deallocate(owner, sizes);
    return plan->count > 0 ? WOLFE_OK : FAIL(WOLFE_ERROR_DATA, "no row is in any fold");
}

wolfe_status wolfe_plan_folds(const wolfe_problem *problem, const wolfe_options *options,
                              arena *owner, fold_plan *plan) {
    class_table *classes = NEW(owner, class_table, 1);
    if (!classes)
        return WOLFE_ERROR_MEMORY;
    *plan = (fold_plan){.known = {problem, options, classes}};
    TRY(wolfe_find_classes(problem, options, owner, classes));
    const int64_t rows = problem->matrix.rows;
    const double *weights = NULL;
    TRY(wolfe_weigh_rows(problem, options, classes, owner, &weights));
    TRY(wolfe_deal_folds(classes, weights, rows, options->folds, options->seed, owner,
                         &plan->fold_of));
    for (int64_t row = 0; problem->folds && row < rows; row++)
        plan->fold_of[row] = !weights || weights[row] > 0 ? problem->folds[row] : -1;
    return list_folds(plan, weights, owner);
}

static wolfe_status split(const fold_plan *plan, const fold_request *request, fold_run *run) {
    const wolfe_problem *problem = plan->known.problem;
    double *weights = NEW(&run->memory, double, problem->matrix.rows);
    int64_t *rows = NEW(&run->memory, int64_t, problem->matrix.rows), count = 0;
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t row = 0; row < problem->matrix.rows; row++) {
        const bool held_out = plan->fold_of[row] == plan->numbers[request->fold];
        weights[row] = held_out ? 0 : sample_weight(problem, row);
        if (held_out)
            rows[count++] = row;
    }
    run->rest = (wolfe_problem){.matrix = problem->matrix,
                                .labels = problem->labels,
                                .weights = weights,
                                .schema = problem->schema};

    const bool classes = !is_regression(request->steps);
    const int64_t by_class = count * plan->known.classes->count;
    run->made = (outputs){
        count, rows, NEW(&run->memory, double, count),
        classes && request->wants_scores ? NEW(&run->memory, double, by_class) : NULL,
        classes && request->steps->probability ? NEW(&run->memory, double, by_class) : NULL};
    return wolfe_matrix_copy_rows(&problem->matrix, rows, count, &run->memory, &run->held_out);
}

static wolfe_status train_steps(const fold_plan *plan, const fold_request *request,
                                const crew *workers, fold_run *run) {
    const class_table *classes = plan->known.classes;
    /* The last step has the greatest cost, so its options are the ones to check. */
    TRY(wolfe_training_set_prepare(&run->rest, &request->steps[request->step_count - 1], classes,
                                   workers->threads, &run->set));
    run->models = (series){&run->set, NEW_ZEROS(&run->memory, draft, request->step_count),
                           .for_scoring = request->for_scoring};
    if (!run->models.drafts)
        return WOLFE_ERROR_MEMORY;
    for (int64_t step = 0; step < request->step_count; step++) {
        wolfe_options options = run->set.options;
        options.cost = request->steps[step].cost;
        options.nu = request->steps[step].nu;
        options.epsilon = request->steps[step].epsilon;
        TRY(wolfe_model_draft(&options, classes, &run->models.drafts[run->models.count++].model));
    }
    return wolfe_train_machines(&run->models, workers);
}

static wolfe_status predict_fold(const fold_plan *plan, wolfe_model *model, int threads,
                                 fold_run *run) {
    TRY(wolfe_model_adopt_rows(model, &run->rest.matrix, plan->known.classes, BIAS_AT_FIRST_TERM,
                               threads));
    TRY(wolfe_model_predict(model, &run->held_out, PREDICT_LABELS, threads, run->made.predictions));
    if (run->made.scores)
        TRY(wolfe_model_predict(model, &run->held_out, PREDICT_CLASS_SCORES, threads,
                                run->made.scores));
    if (run->made.probabilities)
        TRY(wolfe_model_predict(model, &run->held_out, PREDICT_PROBABILITIES, threads,
                                run->made.probabilities));
    return WOLFE_OK;
}

static bool is_interruption(wolfe_status status) {
    return status == WOLFE_TIME_LIMIT || status == WOLFE_CANCELLED;
}

static bool costs_only_its_cell(const fold_request *request, wolfe_status status) {
    return request->for_scoring && (status == WOLFE_ERROR_DATA || status == WOLFE_ERROR_OVERFLOW ||
                                    status == WOLFE_ERROR_NOT_SEPARABLE);
}

static wolfe_status run_steps(const fold_plan *plan, const fold_request *request,
                              const crew *workers, fold_run *run) {
    wolfe_status training = wolfe_monitor_poll(workers->watch, workers->on_caller);
    if (training == WOLFE_OK) {
        TRY(split(plan, request, run));
        training = train_steps(plan, request, workers, run);
    }
    for (int64_t step = 0; step < request->step_count; step++) {
        wolfe_status status = training == WOLFE_OK
                                  ? wolfe_monitor_poll(workers->watch, workers->on_caller)
                                  : training;
        if (status == WOLFE_OK) {
            draft *trained = &run->models.drafts[step];
            if (trained->status >= 0)
                status = predict_fold(plan, trained->model, workers->threads, run);
            status = status == WOLFE_OK ? trained->status : status;
            wolfe_model_free(trained->model);
            trained->model = NULL;
        }
        if (status < 0 && !costs_only_its_cell(request, status))
            return status;
        TRY(request->receive(request->context, step, status,
                             status < 0 || is_interruption(status) ? NULL : &run->made));
    }
    return WOLFE_OK;
}

wolfe_status wolfe_run_fold(const fold_plan *plan, const fold_request *request,
                            const crew *workers) {
    fold_run run = {0};
    const wolfe_status status = run_steps(plan, request, workers, &run);
    for (int64_t step = 0; step < run.models.count; step++)
        wolfe_model_free(run.models.drafts[step].model);
    wolfe_witness_free(run.models.witness);
    wolfe_arena_release(&run.set.memory);
    wolfe_arena_release(&run.memory);
    if (status == WOLFE_OK || status == WOLFE_ERROR_MEMORY)
        return status;
    return FAIL(status, "without fold %d: %s", plan->numbers[request->fold], wolfe_last_error());
}

wolfe_status wolfe_folds_outcome(wolfe_status worst) {
    if (worst == WOLFE_OK)
        return WOLFE_OK;
    return FAIL(worst, "%s: %s",
                is_interruption(worst) ? "not finished" : "a fold did not converge",
                wolfe_status_string(worst));
}
