/* The five formulations. W is the total weight of a machine's rows.
 *
 *                  cost                 toll       sum(beta)   budget for sum(alpha)
 *     C-SVC        C                    -1         0
 *     nu-SVC       sum(alpha) / (nu W)  -1         0           sum(alpha)
 *     one-class    1                    0          nu W
 *     epsilon-SVR  C                    epsilon    0
 *     nu-SVR       C                    recovered  0           C nu W
 *
 * nu-SVC divides alphas that sum to nu W, and are at most 1, by the r that puts the margin at 1. So
 * the model's alphas tell r, and any other nu gives them the wrong bound. */
#include "theory/formulation.h"

#include "base/arithmetic.h"

#include <math.h>

void wolfe_state_constraints(const wolfe_options *options, machine_view *view) {
    double weight = 0;
    for (int64_t i = 0; i < view->count; i++)
        weight += view->rows[i].weight;
    view->cost = cost_per_row(options, weight);
    if (options->formulation == WOLFE_NU_SVC) {
        view->budget = total_alpha(view);
        view->cost = view->budget == 0 ? INFINITY : view->budget / (options->nu * weight);
    } else if (options->formulation == WOLFE_ONE_CLASS) {
        view->cost = 1;
        view->total = options->nu * weight;
    } else if (options->formulation == WOLFE_NU_SVR) {
        view->budget = view->cost * options->nu * weight;
    }
}

/* The epsilon, 0 or more, with the least breach. While some of the budget is left it must be 0, and
 * that counts as one more row's demand. */
static double recover_epsilon(const machine_view *view) {
    const interval below = wolfe_allowed_tolls(view, -1), above = wolfe_allowed_tolls(view, 1);
    interval allowed = {maximum(maximum(below.low, above.low), 0), minimum(below.high, above.high)};
    if (total_alpha(view) < (1 - BOUND_PRECISION) * view->budget)
        allowed.high = minimum(allowed.high, 0);
    return maximum(wolfe_middle(allowed), 0);
}

/* Training takes for 1 half the distance between the two sides' levels, or |w|^2 / sum(alpha) if
 * that is more. Near the optimum this differs from 1 by less than the tolerance. */
static double nu_svc_unit(const machine_view *view) {
    const double shortfalls =
        wolfe_middle(wolfe_allowed_tolls(view, -1)) + wolfe_middle(wolfe_allowed_tolls(view, 1));
    return maximum(squared_norm_of(view) / view->budget, maximum(1 - shortfalls / 2, 1));
}

/* |b| if that is below 1, but no less than for a hull at the margin floor from the origin. */
static double one_class_unit(const study *rows, const machine_view *view) {
    const double least = view->total * square(WOLFE_MARGIN_FLOOR * rows->radius);
    const double level = view->bias + wolfe_middle(wolfe_allowed_biases(view));
    const double unit = maximum(fabs(level), least);
    return unit > DBL_MIN ? minimum(unit, 1) : 1;
}

void wolfe_state_levels(const study *rows, machine_view *view) {
    const wolfe_options *options = &rows->options;
    view->toll = is_classification(options) ? -1 : 0;
    view->unit = 1;
    if (options->formulation == WOLFE_NU_SVC) {
        view->unit = nu_svc_unit(view);
    } else if (options->formulation == WOLFE_ONE_CLASS) {
        view->unit = one_class_unit(rows, view);
    } else if (is_regression(options)) {
        view->toll =
            options->formulation == WOLFE_NU_SVR ? recover_epsilon(view) : options->epsilon;
        view->unit = rows->target_spread > 0 ? minimum(rows->target_spread, 1) : 1;
    }
}
