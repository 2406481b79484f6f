/* Cross-validating every cell of a grid.
 *
 * A job is one gamma and one fold. Its cells form a series that shares the placed rows and each
 * machine's kernel cache, going from the most regularised cell to the least with warm starts. If
 * there are too few jobs for the ranks, each series is cut into parts. */
#include "search/search.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "search/schedule.h"

#include <math.h>
#include <string.h>

typedef struct search_plan {
    fold_plan folds;
    const wolfe_search *result;
    ledger *book;
    int64_t gammas, steps, parts, tally_length;
    double *entries; /* by cell, then by fold: a tally, then the status */
} search_plan;

typedef struct job_context {
    const search_plan *plan;
    int64_t gamma, fold, first_step, step_count;
} job_context;

static job_context job_numbered(const search_plan *plan, int64_t number) {
    const int64_t folds = plan->folds.count, part = number / folds / plan->gammas;
    const int64_t first = part * plan->steps / plan->parts;
    return (job_context){plan, number / folds % plan->gammas, number % folds, first,
                         (part + 1) * plan->steps / plan->parts - first};
}

static double *entry_at(const search_plan *plan, int64_t entry) {
    return plan->entries + entry * (plan->tally_length + 1);
}

static int64_t entry_bytes(const search_plan *plan) {
    return (plan->tally_length + 1) * (int64_t)sizeof(double);
}

/* Cost rises within each nu or epsilon, and those fall. */
static int64_t cell_of(const job_context *job, int64_t step) {
    const int64_t costs = larger(job->plan->result->cells.axes[AXIS_COST].count, 1);
    const int64_t shapes = job->plan->steps / costs;
    step += job->first_step;
    return (step % costs * shapes + shapes - 1 - step / costs) * job->plan->gammas + job->gamma;
}

static int64_t entry_of(const job_context *job, int64_t step) {
    return cell_of(job, step) * job->plan->folds.count + job->fold;
}

static wolfe_status receive(void *context, int64_t step, wolfe_status status, const outputs *made) {
    const job_context *job = context;
    const search_plan *plan = job->plan;
    double *tally = entry_at(plan, entry_of(job, step));
    tally[plan->tally_length] = status;
    if (made)
        TRY(wolfe_tally_rows(&plan->folds.known, made, tally));
    return plan->book
               ? wolfe_ledger_put(plan->book, entry_of(job, step),
                                  (job_record){tally, entry_bytes(plan), !is_interruption(status)})
               : WOLFE_OK;
}

static wolfe_status run_job(void *context, int64_t number, int lane, const crew *workers) {
    (void)lane;
    const search_plan *plan = context;
    job_context job = job_numbered(plan, number);
    arena memory = {0};
    wolfe_options *steps = NEW(&memory, wolfe_options, job.step_count);
    if (!steps)
        return WOLFE_ERROR_MEMORY;
    for (int64_t step = 0; step < job.step_count; step++) {
        steps[step] = *plan->folds.known.options;
        steps[step].probability = plan->result->metric == WOLFE_LOG_LOSS;
        wolfe_grid_apply(&plan->result->cells, cell_of(&job, step), &steps[step]);
    }
    const fold_request request = {
        job.fold, steps, job.step_count, true, plan->result->metric == WOLFE_ROC_AUC,
        receive,  &job};
    const wolfe_status status = wolfe_run_fold(&plan->folds, &request, workers);
    wolfe_arena_release(&memory);
    return status;
}

static wolfe_status run_jobs(search_plan *plan, const crew *workers, arena *memory) {
    const int64_t series_count = plan->gammas * plan->folds.count;
    plan->parts =
        wolfe_can_deal_folds(&plan->folds, workers)
            ? smaller(divide_up(2 * (int64_t)team_size(workers->ranks), series_count), plan->steps)
            : 1;
    const int64_t count = series_count * plan->parts;
    double *efforts = NEW_ZEROS(memory, double, count);
    if (!efforts)
        return WOLFE_ERROR_MEMORY;
    for (int64_t number = 0; number < count; number++) {
        const job_context job = job_numbered(plan, number);
        for (int64_t step = 0; step < job.step_count && efforts[number] == 0; step++)
            efforts[number] = !wolfe_ledger_get(plan->book, entry_of(&job, step)).finished;
    }
    TRY(wolfe_schedule_folds(&plan->folds, workers, count, efforts, run_job, plan));
    for (int64_t entry = 0; plan->book && entry < series_count * plan->steps; entry++) {
        const job_record found = wolfe_ledger_get(plan->book, entry);
        if (found.size != entry_bytes(plan))
            return wolfe_refuse_record(entry);
        memcpy(entry_at(plan, entry), found.bytes, (size_t)found.size);
    }
    return WOLFE_OK;
}

/* Scores a cell, and returns the highest status of its folds. */
static wolfe_status score_cell(const search_plan *plan, int64_t cell, wolfe_search *result) {
    const int64_t folds = plan->folds.count, length = plan->tally_length;
    double *total = entry_at(plan, cell * folds);
    wolfe_status worst = WOLFE_OK;
    bool failed = false;
    for (int64_t fold = 0; fold < folds; fold++) {
        const double *tally = entry_at(plan, cell * folds + fold);
        const wolfe_status status = (wolfe_status)tally[length];
        failed |= status < 0 || status >= WOLFE_TIME_LIMIT;
        worst = status > worst ? status : worst;
        for (int64_t k = 0; fold > 0 && k < length; k++)
            total[k] += tally[k];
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
                              const crew *workers, wolfe_search *result) {
    arena *memory = &result->memory;
    search_plan plan = {.result = result, .book = workers->book};
    result->metric = definite_metric(options, (wolfe_metric)options->metric);
    TRY(check_metric(problem, options, result->metric));
    wolfe_options folded = *options;
    if (result->metric == WOLFE_ROC_AUC) /* a fold of one row has no ranking */
        folded.folds = clamp(rows_in_all(&problem->matrix) / 2, 2, options->folds);
    TRY(wolfe_plan_folds(problem, &folded, memory, &plan.folds));
    TRY(wolfe_grid_make(&plan.folds.own, workers->threads, memory, &result->cells));

    const int64_t cells = result->cells.cell_count;
    plan.gammas = larger(result->cells.axes[AXIS_GAMMA].count, 1);
    plan.steps = cells / plan.gammas;
    plan.tally_length = wolfe_tally_length(&plan.folds.known);
    plan.entries =
        wolfe_allocate_zeros(memory, cells * plan.folds.count, (size_t)entry_bytes(&plan));
    result->scores = NEW(memory, double, cells);
    result->converged = NEW(memory, bool, cells);
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    TRY(run_jobs(&plan, workers, memory));
    return choose_best(&plan, result);
}
