/* Cross-validating every cell of a grid.
 *
 * A job is one gamma and one fold. Its cells form a series that shares the placed rows and each
 * machine's kernel cache, going from the most regularised cell to the least with warm starts. */
#include "search/search.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "search/fold.h"

#include <math.h>

typedef struct search_plan {
    fold_plan folds;
    const wolfe_search *result;
    int64_t gammas, steps, tally_length;
    double *tallies;        /* by cell, then by fold */
    wolfe_status *statuses; /* likewise */
} search_plan;

typedef struct job_context {
    const search_plan *plan;
    int64_t gamma, fold;
} job_context;

/* Cost rises within each nu or epsilon, and those fall. */
static int64_t cell_of(const job_context *job, int64_t step) {
    const int64_t costs = larger(job->plan->result->cells.axes[AXIS_COST].count, 1);
    const int64_t shapes = job->plan->steps / costs;
    return (step % costs * shapes + shapes - 1 - step / costs) * job->plan->gammas + job->gamma;
}

static wolfe_status receive(void *context, int64_t step, wolfe_status status, const outputs *made) {
    const job_context *job = context;
    const search_plan *plan = job->plan;
    const int64_t entry = cell_of(job, step) * plan->folds.count + job->fold;
    plan->statuses[entry] = status;
    return made ? wolfe_tally_rows(&plan->folds.known, made,
                                   plan->tallies + entry * plan->tally_length)
                : WOLFE_OK;
}

static wolfe_status run_job(void *context, int64_t number, int lane, const crew *workers) {
    (void)lane;
    const search_plan *plan = context;
    job_context job = {plan, number / plan->folds.count, number % plan->folds.count};
    arena memory = {0};
    wolfe_options *steps = NEW(&memory, wolfe_options, plan->steps);
    if (!steps)
        return WOLFE_ERROR_MEMORY;
    for (int64_t step = 0; step < plan->steps; step++) {
        steps[step] = *plan->folds.known.options;
        steps[step].probability = plan->result->metric == WOLFE_LOG_LOSS;
        wolfe_grid_apply(&plan->result->cells, cell_of(&job, step), &steps[step]);
    }
    const fold_request request = {
        job.fold, steps, plan->steps, true, plan->result->metric == WOLFE_ROC_AUC, receive, &job};
    const wolfe_status status = wolfe_run_fold(&plan->folds, &request, workers);
    wolfe_arena_release(&memory);
    return status;
}

/* Scores a cell, and returns the highest status of its folds. */
static wolfe_status score_cell(const search_plan *plan, int64_t cell, wolfe_search *result) {
    const int64_t folds = plan->folds.count, length = plan->tally_length;
    double *total = plan->tallies + cell * folds * length;
    wolfe_status worst = WOLFE_OK;
    bool failed = false;
    for (int64_t fold = 0; fold < folds; fold++) {
        const wolfe_status status = plan->statuses[cell * folds + fold];
        failed |= status < 0 || status >= WOLFE_TIME_LIMIT;
        worst = status > worst ? status : worst;
        for (int64_t k = 0; fold > 0 && k < length; k++)
            total[k] += total[fold * length + k];
    }
    result->scores[cell] =
        failed ? NAN : wolfe_tally_score(&plan->folds.known, total, result->metric);
    result->converged[cell] = !failed && worst == WOLFE_OK;
    return worst;
}

static wolfe_status choose_best(const search_plan *plan, wolfe_search *result) {
    const double sign = is_a_loss(result->metric) ? -1 : 1;
    wolfe_status worst = WOLFE_OK;
    result->best = -1;
    for (int64_t cell = 0; cell < result->cells.cell_count; cell++) {
        const wolfe_status status = score_cell(plan, cell, result);
        worst = status > worst ? status : worst;
        if (result->best < 0 ? !isnan(result->scores[cell])
                             : sign * result->scores[cell] > sign * result->scores[result->best])
            result->best = cell;
    }
    if (result->best < 0 && worst < WOLFE_TIME_LIMIT)
        return FAIL(
            WOLFE_ERROR_DATA,
            "no cell of the grid has a score: none can be trained on every fold, as with an "
            "infeasible nu, or the folds are too small for the metric");
    return wolfe_folds_outcome(worst);
}

static wolfe_status check_metric(const wolfe_problem *problem, const wolfe_options *options,
                                 wolfe_metric metric) {
    if (!problem->labels)
        return FAIL(WOLFE_ERROR_DATA, "a search needs labels to score against");
    if ((metric >= WOLFE_MSE) != is_regression(options))
        return FAIL(WOLFE_ERROR_ARGUMENT, "the metric must be %s for this formulation",
                    is_regression(options)
                        ? "mse, mae or r2"
                        : "accuracy, balanced-accuracy, f1, roc-auc or log-loss");
    return WOLFE_OK;
}

wolfe_status wolfe_run_search(const wolfe_problem *problem, const wolfe_options *options,
                              wolfe_search *result) {
    arena *memory = &result->memory;
    monitor watch;
    const crew workers = wolfe_crew_start(&watch, options);
    search_plan plan = {.result = result};
    result->metric = definite_metric(options, (wolfe_metric)options->metric);
    TRY(check_metric(problem, options, result->metric));
    wolfe_options folded = *options;
    if (result->metric == WOLFE_ROC_AUC) /* a fold of one row has no ranking */
        folded.folds = clamp(problem->matrix.rows / 2, 2, options->folds);
    TRY(wolfe_plan_folds(problem, &folded, memory, &plan.folds));
    TRY(wolfe_grid_make(&plan.folds.known, workers.threads, memory, &result->cells));

    const int64_t cells = result->cells.cell_count;
    plan.gammas = larger(result->cells.axes[AXIS_GAMMA].count, 1);
    plan.steps = cells / plan.gammas;
    plan.tally_length = wolfe_tally_length(&plan.folds.known);
    plan.tallies = wolfe_allocate_zeros(memory, cells * plan.folds.count,
                                        (size_t)plan.tally_length * sizeof(double));
    plan.statuses = NEW_ZEROS(memory, wolfe_status, cells * plan.folds.count);
    result->scores = NEW(memory, double, cells);
    result->converged = NEW(memory, bool, cells);
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    TRY(wolfe_crew_run(&workers, plan.gammas * plan.folds.count, NULL, run_job, &plan));
    return choose_best(&plan, result);
}
