/* Choosing among the methods by what each is likely to cost. Costs are in modelled nanoseconds,
 * so that no choice depends on the clock. */
#include "linear/linear.h"

#include "base/status.h"
#include "linear/coordinate.h"
#include "linear/primal.h"

#include <math.h>

/* The share of the Hessians' cost that coordinate descent may spend first. */
static const double TRIAL_SHARE = 0.5;
/* How far general_cost may fall short on a problem that is not known to be easy. */
static const double HARDSHIP = 4;
/* What clearing and summing w costs for each feature, even one that none of these rows has. */
static const double FEATURE_COST = 20;
static const double MODERATE = 1e100;
enum { TYPICAL_STEPS = 60, FEWEST_SWEEPS = 4 };

/* Whether no sum here can overflow or vanish. The extremes are left to wolfe_solve's checks. */
static bool is_moderate(const linear_run *run) {
    return run->typical_square > 1 / MODERATE && run->largest_square < MODERATE &&
           run->widest > 1 / MODERATE && run->widest < MODERATE;
}

/* Leaves wolfe_solve no product to compute. */
static void hand_over(const linear_run *run, known_product *known) {
    for (int64_t i = 0; i < run->qp.count; i++) {
        known->beta[i] = run->qp.beta[i];
        known->product[i] = run->qp.gradient[i] - run->linear[i];
        known->error[i] = 0;
    }
    known->noise = 0;
}

/* What Newton's method spends on its Hessian, in nanoseconds: the first sum and the factors. */
static double hessian_cost(const linear_run *run) {
    const point_set *set = &run->placed->in[WOLFE_DOUBLE];
    const double d = (double)run->dimension;
    if (2 * sizeof(double) * d * d > maximum((double)run->kernel->budget, 1 << 24))
        return INFINITY;
    return run->count * square(run->entries) * (set->offsets ? 1 : 0.05) +
           TYPICAL_STEPS * d * d * (1 + d / 100);
}

/* Coordinate descent is quickest if the problem is well conditioned, which only trying it shows. It
 * may spend part of what the next method would. */
static wolfe_status approach(linear_run *run) {
    const double sweep = step_cost(run) * run->count;
    const double newton = hessian_cost(run), budget = TRIAL_SHARE * newton;
    if (minimum(budget, general_cost(run)) > FEWEST_SWEEPS * sweep)
        TRY(wolfe_coordinate_descent(run, budget));
    if (goes_on(run) && newton < HARDSHIP * general_cost(run))
        TRY(wolfe_primal_newton(run));
    return WOLFE_OK;
}

wolfe_status wolfe_solve_linear(const dual_qp *qp, known_product *known, kernel_cache *kernel,
                                const solver_settings *settings, solution *result) {
    linear_run run;
    wolfe_status status = wolfe_linear_open(&run, qp, kernel, settings);
    if (status == WOLFE_OK && is_moderate(&run) &&
        FEATURE_COST * (double)run.dimension < general_cost(&run)) {
        wolfe_linear_verify(&run);
        status = goes_on(&run) ? approach(&run) : WOLFE_OK;
        hand_over(&run, known);
    }
    wolfe_arena_release(&run.memory);
    TRY(status);
    solver_settings rest = *settings;
    rest.max_iterations -= run.iterations;
    TRY(wolfe_solve(qp, known, kernel, &rest, result));
    result->iterations += run.iterations;
    return WOLFE_OK;
}
