/* Training without one fold, and predicting it. The fold's rows get a weight of 0, which keeps them
 * out of everything that is fitted, with no copy of the rest. */
#include "search/fold.h"

#include "base/status.h"
#include "data/shard.h"
#include "model/predict.h"
#include "train/draft.h"
#include "train/folds.h"

#include <inttypes.h>

typedef struct fold_run {
    arena memory;
    const truth *source;
    wolfe_problem rest;
    wolfe_matrix held_out;
    outputs made, pooled;
    scratch pooled_space[4];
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

static wolfe_status find_truth(const wolfe_problem *problem, const wolfe_options *options,
                               arena *owner, truth *found) {
    class_table *classes = NEW(owner, class_table, 1);
    *found = (truth){problem, options, classes};
    return classes ? wolfe_find_classes(problem, options, owner, classes) : WOLFE_ERROR_MEMORY;
}

wolfe_status wolfe_plan_folds(const wolfe_problem *problem, const wolfe_options *options,
                              arena *owner, fold_plan *plan) {
    *plan = (fold_plan){0};
    TRY(find_truth(problem, options, owner, &plan->own));
    plan->known = plan->own;
    if (problem->matrix.shard) {
        TRY(wolfe_gather_problem(problem, owner, &plan->whole));
        TRY(find_truth(&plan->whole, options, owner, &plan->known));
        problem = &plan->whole;
    }
    const class_table *classes = plan->known.classes;
    const int64_t rows = problem->matrix.rows;
    const double *weights = NULL;
    TRY(wolfe_weigh_rows(problem, options, classes, owner, &weights));
    TRY(wolfe_deal_folds(classes, weights, &problem->matrix, options->folds, options->seed, owner,
                         &plan->fold_of));
    for (int64_t row = 0; problem->folds && row < rows; row++)
        plan->fold_of[row] = !weights || weights[row] > 0 ? problem->folds[row] : -1;
    return list_folds(plan, weights, owner);
}

static wolfe_status split(const fold_plan *plan, const fold_request *request, fold_run *run) {
    const wolfe_problem *problem = run->source->problem;
    double *weights = NEW(&run->memory, double, problem->matrix.rows);
    int64_t *rows = NEW(&run->memory, int64_t, problem->matrix.rows), count = 0;
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t row = 0; row < problem->matrix.rows; row++) {
        const bool held_out =
            plan->fold_of[row_number(&problem->matrix, row)] == plan->numbers[request->fold];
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
    TRY(wolfe_matrix_copy_rows(&problem->matrix, rows, count, &run->memory, &run->held_out));
    for (int64_t k = 0; k < count; k++)
        rows[k] = row_number(&problem->matrix, rows[k]);
    return WOLFE_OK;
}

static wolfe_status train_steps(const fold_request *request, const crew *workers, fold_run *run) {
    const class_table *classes = run->source->classes;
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

/* Gathers one of the outputs' arrays, unless it is absent. */
static wolfe_status pool_array(fold_run *run, int which, const void *own, int64_t width,
                               void **all) {
    gathered found = {0};
    if (own)
        TRY(wolfe_team_gather(ranks_of(&run->rest.matrix), own, run->made.count,
                              (size_t)width * sizeof(double), EVERY_RANK, &run->memory,
                              &run->pooled_space[which], &found));
    *all = found.items;
    return WOLFE_OK;
}

static wolfe_status pool_outputs(fold_run *run) {
    const outputs *own = &run->made;
    const int64_t classes = run->source->classes->count;
    void *all[4];
    TRY(pool_array(run, 0, own->rows, 1, &all[0]));
    TRY(pool_array(run, 1, own->predictions, 1, &all[1]));
    TRY(pool_array(run, 2, own->scores, classes, &all[2]));
    TRY(pool_array(run, 3, own->probabilities, classes, &all[3]));
    run->pooled = (outputs){team_count(ranks_of(&run->rest.matrix), own->count), all[0], all[1],
                            all[2], all[3]};
    return WOLFE_OK;
}

static wolfe_status predict_fold(wolfe_model *model, int threads, fold_run *run) {
    TRY(wolfe_model_adopt_rows(model, &run->rest.matrix, run->source->classes, BIAS_AT_FIRST_TERM,
                               EVERY_RANK, threads));
    TRY(wolfe_model_predict(model, &run->held_out, PREDICT_LABELS, threads, run->made.predictions));
    if (run->made.scores)
        TRY(wolfe_model_predict(model, &run->held_out, PREDICT_CLASS_SCORES, threads,
                                run->made.scores));
    if (run->made.probabilities)
        TRY(wolfe_model_predict(model, &run->held_out, PREDICT_PROBABILITIES, threads,
                                run->made.probabilities));
    return pool_outputs(run);
}

static bool costs_only_its_cell(const fold_request *request, wolfe_status status) {
    return request->for_scoring && (status == WOLFE_ERROR_DATA || status == WOLFE_ERROR_OVERFLOW ||
                                    status == WOLFE_ERROR_NOT_SEPARABLE);
}

/* Brings the ranks to one status, and lets them go on if it spares the other cells. */
static wolfe_status settle_cell(const fold_request *request, team *ranks, wolfe_status status) {
    status = wolfe_team_settle(ranks, status);
    if (costs_only_its_cell(request, status))
        team_recover(ranks);
    return status;
}

static wolfe_status poll_crew(const crew *workers) {
    return wolfe_team_settle(workers->ranks,
                             wolfe_monitor_poll(workers->watch, workers->on_caller));
}

static wolfe_status run_steps(const fold_plan *plan, const fold_request *request,
                              const crew *workers, fold_run *run) {
    wolfe_status training = poll_crew(workers);
    if (training < WOLFE_OK)
        return training;
    if (training == WOLFE_OK) {
        TRY(split(plan, request, run));
        training = settle_cell(request, workers->ranks, train_steps(request, workers, run));
    }
    for (int64_t step = 0; step < request->step_count; step++) {
        wolfe_status status = training == WOLFE_OK ? poll_crew(workers) : training;
        if (status == WOLFE_OK) {
            draft *trained = &run->models.drafts[step];
            if (trained->status >= 0)
                status = settle_cell(request, workers->ranks,
                                     predict_fold(trained->model, workers->threads, run));
            status = status == WOLFE_OK ? trained->status : status;
            wolfe_model_free(trained->model);
            trained->model = NULL;
        }
        if (status < 0 && !costs_only_its_cell(request, status))
            return status;
        TRY(request->receive(request->context, step, status,
                             status < 0 || is_interruption(status) ? NULL : &run->pooled));
    }
    return WOLFE_OK;
}

wolfe_status wolfe_run_fold(const fold_plan *plan, const fold_request *request,
                            const crew *workers) {
    fold_run run = {.source = workers->ranks ? &plan->own : &plan->known};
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
