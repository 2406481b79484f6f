/* The formulations. In each, beta = y alpha and f = K beta + b up to a scale, the gradient is
 * K beta plus the linear term, and W is the rows' total weight. */
#include "train/formulation.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "solver/survey.h"
#include "train/hulls.h"

#include <math.h>

static const double NEVER = -1e30; /* a decision value below any real one, yet within float */

static double total_weight(const machine_task *task) {
    const double positive = wolfe_side_weight(task, 1);
    return positive + (is_regression(&task->set->options) ? 0 : wolfe_side_weight(task, -1));
}

/* When C changes, the support vectors at the bound mostly stay there, so beta starts in proportion.
 * If none was at the bound, a larger C changes nothing. */
static void follow_cost(machine_task *task, double cost) {
    bool bounded = false;
    for (int64_t i = 0; i < task->qp.count && task->cost > 0 && !bounded; i++)
        bounded =
            task->qp.beta[i] != 0 &&
            fabs(task->qp.beta[i]) >= minimum(cost, task->cost) * task->weight[task->qp.row[i]];
    if (team_any(task->qp.ranks, bounded) && cost != task->cost)
        wolfe_task_rescale(task, cost / task->cost);
}

static wolfe_status solve_unscaled(machine_task *task, dual_form form,
                                   const solver_settings *settings, solution *result) {
    TRY(wolfe_solve_dual(task, form, settings, result));
    task->scale = 1;
    task->bias =
        0 - (form.two_groups ? (result->level[0] + result->level[1]) / 2 : result->level[0]);
    result->objective = -result->objective;
    return WOLFE_OK;
}

/* C-SVC. The Wolfe dual of  min |w|^2 / 2 + C sum(slack)  is
 *
 *     max  sum(alpha) - |sum(y alpha x)|^2 / 2,    0 <= alpha <= C,    sum(y alpha) = 0.
 *
 * The gradient is f - b - y, which is -b on a free support vector. */
static wolfe_status fit_soft_margin(machine_task *task, const wolfe_options *options,
                                    const solver_settings *settings, solution *result) {
    const double cost = cost_per_row(options, total_weight(task));
    follow_cost(task, cost);
    return solve_unscaled(task, (dual_form){.cost = cost, .toll = -1}, settings, result);
}

/* The hard margin: the hulls' nearest points, scaled to alpha, then checked in the dual above. Each
 * side's alphas sum to 1 / scale, so a bound of several times that is the same as none. */
static wolfe_status fit_hard_margin(machine_task *task, solver_settings settings,
                                    solution *result) {
    double lightest = INFINITY;
    for (int64_t i = 0; i < task->member_count; i++)
        lightest = task->weight[i] > 0 ? minimum(task->weight[i], lightest) : lightest;
    lightest = team_minimum(task->qp.ranks, lightest);
    TRY(wolfe_fit_hulls(task, 2 / lightest, 1, settings, result));
    if (isnan(result->gap))
        return WOLFE_OK;
    const wolfe_status outcome = result->outcome;
    const int64_t iterations = result->iterations;
    const double cost = 1024 / lightest / task->scale;
    wolfe_task_rescale(task, 1 / task->scale);
    settings.all_in_double = true;
    settings.max_iterations = outcome == WOLFE_OK ? settings.max_iterations - iterations : 0;
    TRY(solve_unscaled(task, (dual_form){.cost = cost, .toll = -1}, &settings, result));
    result->iterations += iterations;
    if (result->outcome != WOLFE_OK && outcome != WOLFE_OK)
        result->outcome = outcome;
    return WOLFE_OK;
}

double wolfe_largest_nu(const machine_task *task) {
    const double negative = wolfe_side_weight(task, -1), positive = wolfe_side_weight(task, 1);
    return 2 * minimum(negative, positive) / (positive + negative);
}

/* nu-SVC: the nearest points of reduced hulls, with alpha <= 1 summing to nu W / 2 on each side. */
static wolfe_status fit_nu_svc(machine_task *task, const wolfe_options *options,
                               const solver_settings *settings, solution *result) {
    const double largest = wolfe_largest_nu(task);
    if (options->nu > largest * (1 + 1e-12))
        return WOLFE_ERROR_DATA;
    TRY(wolfe_fit_hulls(task, 1, minimum(options->nu, largest) * total_weight(task) / 2, *settings,
                        result));
    result->objective /= -square(task->scale);
    /* The hulls' unit may have been a bound on the half width; the model's is the width itself. */
    if (!isnan(result->gap))
        result->gap = wolfe_survey(&task->qp).gap / task->scale;
    return WOLFE_OK;
}

/* rho, the level, may be far below 1, and then sets the scale of f. */
static double one_class_unit(const void *least, const solution *state) {
    return minimum(maximum(fabs(state->level[0]), *(const double *)least), 1);
}

/* One-class: the nearest point to the origin of a reduced hull, with alpha <= 1 summing to nu W. */
static wolfe_status fit_one_class(machine_task *task, const wolfe_options *options,
                                  solver_settings settings, solution *result) {
    TRY(wolfe_task_radius(task));
    const double total = options->nu * total_weight(task);
    const double least = maximum(total * square(WOLFE_MARGIN_FLOOR * task->radius), DBL_MIN);
    settings.gap_unit = one_class_unit;
    settings.unit_context = &least;
    TRY(solve_unscaled(task, (dual_form){.cost = 1, .total = total}, &settings, result));
    /* Rows on the boundary are inside, rounding and all, so at most a share nu is outside. */
    const double bottom = wolfe_survey(&task->qp).bottom[0];
    if (result->outcome == WOLFE_OK && isfinite(bottom))
        task->bias =
            maximum(task->bias,
                    minimum(1e-11 * fabs(bottom) + DBL_MIN, 1e-3 * options->tolerance) - bottom);
    wolfe_move_level(&settings, 0, -task->bias, result);
    return WOLFE_OK;
}

static double regression_unit(const void *spread, const solution *state) {
    (void)state;
    return *(const double *)spread > 0 ? minimum(*(const double *)spread, 1) : 1;
}

static bool has_row_on_both_walls(const machine_task *task) {
    bool found = false;
    for (int64_t i = 0; i < task->member_count && !found; i++)
        found = task->qp.beta[i] != 0 && task->qp.beta[task->member_count + i] != 0;
    return team_any(task->qp.ranks, found);
}

static double net_alpha_sum(const machine_task *task) {
    double sum = 0;
    for (int64_t i = 0; i < task->member_count; i++)
        sum += fabs(task->qp.beta[i] + task->qp.beta[task->member_count + i]);
    return team_sum(task->qp.ranks, sum);
}

/* If nu-SVR's tube closes, a row may have both alphas, and the model keeps their difference. That
 * is judged against one level, where the gap can be twice that of the two groups. If the
 * differences are far from using up the sums, the problem is epsilon-SVR's at epsilon = 0, and
 * solving it as that keeps the digits that they would lose. */
static wolfe_status close_tube(machine_task *task, dual_form form, solver_settings settings,
                               solution *result) {
    const int64_t most_iterations = settings.max_iterations;
    int64_t iterations = result->iterations;
    settings.all_in_double = true;
    if (is_semidefinite(&task->set->options) && net_alpha_sum(task) < form.total) {
        settings.max_iterations = most_iterations - iterations;
        TRY(solve_unscaled(task, (dual_form){.cost = form.cost}, &settings, result));
        iterations = result->iterations += iterations;
        if (net_alpha_sum(task) <= 2 * form.total)
            return WOLFE_OK;
    }
    settings.tolerance /= 2;
    settings.max_iterations = most_iterations - iterations;
    TRY(solve_unscaled(task, form, &settings, result));
    result->iterations += iterations;
    const survey kkt = wolfe_survey(&task->qp);
    const double gap = maximum(kkt.top[0], kkt.top[1]) - minimum(kkt.bottom[0], kkt.bottom[1]);
    if (!isnan(result->gap) && has_row_on_both_walls(task))
        result->gap = maximum(gap, 0) / regression_unit(settings.unit_context, result);
    return WOLFE_OK;
}

/* Regression. Each row has a variable for either wall of the tube |f - target| <= epsilon, whose
 * gradient is -b when the row is on that wall. nu-SVR leaves epsilon to be found: it has each
 * side's alphas sum to C nu W / 2 instead, and its two levels are -b + epsilon and -b - epsilon. */
static wolfe_status fit_regression(machine_task *task, const wolfe_options *options,
                                   solver_settings settings, solution *result) {
    const double weight = total_weight(task), cost = cost_per_row(options, weight);
    settings.gap_unit = regression_unit;
    settings.unit_context = &task->set->target_spread;
    follow_cost(task, cost);
    const dual_form form = options->formulation == WOLFE_NU_SVR
                               ? (dual_form){cost, 0, true, cost * options->nu * weight / 2}
                               : (dual_form){.cost = cost, .toll = options->epsilon};
    TRY(solve_unscaled(task, form, &settings, result));
    return form.two_groups && result->outcome == WOLFE_OK && has_row_on_both_walls(task)
               ? close_tube(task, form, settings, result)
               : WOLFE_OK;
}

/* A fold may leave a side without rows. The machine then always votes for the other, and against
 * the rest it must lose to every machine that has a class to speak for. */
static bool fit_one_sided(machine_task *task, solution *result) {
    const bool negatives = wolfe_side_weight(task, -1) > 0,
               positives = wolfe_side_weight(task, 1) > 0;
    if (negatives && positives)
        return false;
    wolfe_task_rescale(task, 0);
    task->scale = 1;
    const bool against_rest =
        task->set->options.multiclass == WOLFE_ONE_VS_REST && task->set->classes.count > 2;
    task->bias = against_rest && !positives ? NEVER : positives - negatives;
    *result = (solution){WOLFE_OK};
    return true;
}

wolfe_status wolfe_fit(machine_task *task, const wolfe_options *options, solver_settings settings,
                       solution *result) {
    if (is_regression(options))
        return fit_regression(task, options, settings, result);
    if (options->formulation == WOLFE_ONE_CLASS)
        return fit_one_class(task, options, settings, result);
    if (fit_one_sided(task, result))
        return WOLFE_OK;
    if (options->formulation == WOLFE_NU_SVC)
        return fit_nu_svc(task, options, &settings, result);
    return isinf(options->cost) ? fit_hard_margin(task, settings, result)
                                : fit_soft_margin(task, options, &settings, result);
}
