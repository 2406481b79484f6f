/* Finding the gradient through w, and knowing when to stop. */
#include "linear/run.h"

#include "base/parallel.h"
#include "solver/feasible.h"

#include <math.h>
#include <string.h>

/* Far enough inside the tolerance for wolfe_solve to find nothing left to do. */
static const double AIM = 0.8;
static const double SPECK = 1e-10;
enum { POINTS_PER_TASK = 1024 };

wolfe_status wolfe_linear_open(linear_run *run, const dual_qp *qp, const kernel_cache *kernel,
                               const solver_settings *settings) {
    *run = (linear_run){.settings = settings,
                        .placed = kernel->placed,
                        .loops = wolfe_simd_table()->loops[WOLFE_DOUBLE],
                        .kernel = kernel,
                        .qp = *qp,
                        .linear = qp->gradient,
                        .row_count = kernel->point_of.count,
                        .dimension = kernel->placed->in[WOLFE_DOUBLE].dimension};
    run->qp.gradient = NEW(&run->memory, double, qp->count);
    run->point = NEW(&run->memory, int32_t, qp->count);
    run->w = NEW(&run->memory, double, run->dimension);
    run->exact_w = NEW(&run->memory, careful_sum, run->dimension);
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    const point_set *set = &run->placed->in[WOLFE_DOUBLE];
    run->count = team_sum(qp->ranks, (double)qp->count);
    run->entries = team_sum(qp->ranks, mean_entries(set) * (double)set->count) /
                   (double)rows_in_all(&kernel->coordinates->source);
    careful_sum total[2] = {0};
    double mean_length = 0;
    for (int64_t i = 0; i < qp->count; i++) {
        run->point[i] = kernel->point_of.at[qp->row[i]];
        const double squared = squared_length(run, run->point[i]);
        mean_length += sqrt(squared) / run->count;
        run->largest_square = maximum(squared, run->largest_square);
        run->widest = maximum(qp->upper[i] - qp->lower[i], run->widest);
        if (qp->beta[i] != 0)
            add_carefully(&total[group_of(qp, i)], qp->beta[i]);
    }
    /* The mean length is not dominated by a few long points. */
    run->typical_square = square(team_sum(qp->ranks, mean_length));
    run->largest_square = team_maximum(qp->ranks, run->largest_square);
    run->widest = team_maximum(qp->ranks, run->widest);
    for (int group = 0; group < 2; group++)
        run->total[group] = team_sum(qp->ranks, total[group].value);
    return WOLFE_OK;
}

typedef struct product_job {
    const linear_loops *loops;
    selection points;
    const double *w;
    double *products;
} product_job;

static wolfe_status multiply_some(void *context, int64_t task, int worker) {
    (void)worker;
    const product_job *job = context;
    const int64_t first = task * POINTS_PER_TASK;
    const selection some = {job->points.points, job->points.index + first,
                            smaller(POINTS_PER_TASK, job->points.count - first)};
    job->loops->dot_points(&some, job->w, job->products + first);
    return WOLFE_OK;
}

void wolfe_linear_multiply(const linear_run *run, selection chosen, const double *w,
                           double *products) {
    product_job job = {run->loops->linear, chosen, w, products};
    const int threads =
        wolfe_threads_worth((double)chosen.count * dot_cost(run), run->kernel->engine.threads);
    (void)wolfe_parallel_for(divide_up(chosen.count, POINTS_PER_TASK), threads, multiply_some,
                             &job);
}

void wolfe_linear_estimate(linear_run *run, const double *w) {
    const dual_qp *qp = &run->qp;
    wolfe_linear_multiply(run, points_at(run, run->point, run->row_count), w, qp->gradient);
    double objective = 0;
    int64_t support_count = 0;
    for (int64_t i = qp->count - 1; i >= 0; i--) { /* a row's product is last to be overwritten */
        qp->gradient[i] = qp->gradient[qp->row[i]] + bias_term(run, run->point[i]) + run->linear[i];
        objective += qp->beta[i] * (qp->gradient[i] + run->linear[i]) / 2;
        support_count += qp->beta[i] != 0;
    }
    run->support_count = team_count(qp->ranks, support_count);
    objective = team_sum(qp->ranks, objective);
    run->kkt = wolfe_survey(qp);

    const solver_settings *settings = run->settings;
    const solution state = {
        .objective = objective,
        .level = {wolfe_middle_level(&run->kkt, 0), wolfe_middle_level(&run->kkt, 1)}};
    const double unit = settings->gap_unit ? settings->gap_unit(settings->unit_context, &state) : 1;
    run->target = maximum(AIM * settings->tolerance * unit, run->rounding);
    wolfe_note_gap(&run->progress, run->kkt.gap, run->target);
}

/* The sides' terms cancel, and w may be far smaller than either's sum. */
static void sum_afresh(linear_run *run) {
    const double *bias = run->placed->in[WOLFE_DOUBLE].bias;
    careful_sum *restrict sums = run->exact_w, shift = {0};
    double squares = 0;
    memset(sums, 0, (size_t)run->dimension * sizeof *sums);
    for (int64_t i = 0; i < run->qp.count; i++) {
        const double beta = run->qp.beta[i];
        if (beta == 0)
            continue;
        const matrix_row point = point_of(run->placed, run->point[i]);
        for (int64_t k = 0; k < point.count; k++)
            add_carefully(&sums[entry_column(point, k)], beta * entry_value(point, k));
        squares += square(beta) * squared_length(run, run->point[i]);
        if (run->placed->offset)
            add_carefully(&shift, beta * bias[run->point[i]]);
    }
    team *ranks = run->qp.ranks;
    wolfe_team_reduce(ranks, REDUCE_SUM, &sums->value, run->dimension * STRIDE_OF(careful_sum), 1);
    for (int64_t k = 0; k < run->dimension; k++)
        run->w[k] = sums[k].value - sums[k].excess;
    run->shift = team_sum(ranks, shift.value);
    squares = team_sum(ranks, squares);
    run->rounding = unit_roundoff(WOLFE_DOUBLE) * sqrt(squares) * sqrt(run->largest_square);
}

void wolfe_linear_verify(linear_run *run) {
    if (run->iterations > 0)
        wolfe_drop_specks(&run->qp, SPECK);
    for (int group = 0; group < 2; group++) {
        wolfe_restore_sum(&run->qp, group, run->total[group], run->iterations > 0);
        run->excess[group] = 0;
    }
    sum_afresh(run);
    wolfe_linear_estimate(run, run->w);
}

bool wolfe_linear_poll(linear_run *run) {
    if (run->outcome == WOLFE_OK)
        run->outcome = run->settings->poll(run->settings->poll_context, run->progress.done);
    return run->outcome == WOLFE_OK;
}

bool wolfe_linear_agree(linear_run *run) {
    run->outcome = team_verdict(run->qp.ranks, run->outcome);
    return run->outcome == WOLFE_OK;
}

bool wolfe_linear_may_step(linear_run *run) {
    if (wolfe_linear_poll(run) && run->iterations >= run->settings->max_iterations)
        run->outcome = WOLFE_ITERATION_LIMIT;
    const bool may = wolfe_linear_agree(run);
    run->iterations += may;
    return may;
}
