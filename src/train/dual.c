/* Setting up a dual problem, with a feasible start, and reading its levels. */
#include "train/dual.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "linear/linear.h"
#include "solver/feasible.h"
#include "solver/survey.h"

#include <math.h>

enum { TIDYING_ROUNDS = 8 };
static const double SPECK = 1e-13; /* the share of an alpha that may be rounding error */

static void set_bounds(machine_task *task, dual_form form) {
    dual_qp *qp = &task->qp;
    const double *targets = is_regression(&task->set->options) ? task->set->labels : NULL;
    task->cost = form.cost;
    qp->split = form.two_groups ? task->first_positive : qp->count;
    for (int64_t i = 0; i < qp->count; i++) {
        const int y = side_of(task, i);
        const double bound = minimum(form.cost * task->weight[qp->row[i]], DBL_MAX / 2);
        qp->lower[i] = y < 0 ? -bound : 0;
        qp->upper[i] = y < 0 ? 0 : bound;
        qp->gradient[i] = y * form.toll - (targets ? targets[task->point[qp->row[i]]] : 0);
        if (fabs(qp->beta[i]) > bound * (1 - 1e-14)) /* or a rescaling left it just short */
            qp->beta[i] = y * bound;
    }
}

/* With an epsilon near 0, a row can end with both of its alphas above 0. The model keeps their
 * difference, which is as good. nu-SVR's two sums allow that only for a rounding error. */
static bool net_alphas(machine_task *task, dual_form form) {
    const double most_share = form.two_groups ? SPECK : 1;
    double *below = task->qp.beta, *above = below + task->member_count;
    bool changed = false;
    for (int64_t i = 0; i < task->qp.count - task->member_count; i++) {
        const double shared = minimum(-below[i], above[i]);
        if (shared > 0 && shared <= most_share * maximum(-below[i], above[i])) {
            below[i] += shared;
            above[i] -= shared;
            changed = true;
        }
    }
    return is_regression(&task->set->options) && team_any(task->qp.ranks, changed);
}

/* The model keeps an alpha that is a rounding error short of its bound as at that bound. */
static bool snap_to_bounds(const dual_qp *qp) {
    bool changed = false;
    for (int64_t i = 0; i < qp->count; i++) {
        const double bound = qp->lower[i] + qp->upper[i];
        if (is_free(qp, i) && fabs(bound - qp->beta[i]) <= SPECK * fabs(qp->beta[i])) {
            qp->beta[i] = bound;
            changed = true;
        }
    }
    return team_any(qp->ranks, changed);
}

static bool restore_sums(const dual_qp *qp, dual_form form, bool has_gradient) {
    const bool first =
        wolfe_restore_sum(qp, 0, form.two_groups ? -form.total : form.total, has_gradient);
    return (form.two_groups && wolfe_restore_sum(qp, 1, form.total, has_gradient)) || first;
}

static wolfe_status solve(machine_task *task, const solver_settings *settings, solution *result) {
    return (task->set->options.kernel == WOLFE_LINEAR ? wolfe_solve_linear : wolfe_solve)(
        &task->qp, &task->known, task->kernel, settings, result);
}

/* Finds the gap and the levels for the alphas as the model will have them. */
static wolfe_status solve_as_kept(machine_task *task, dual_form form, solver_settings settings,
                                  solution *result) {
    TRY(solve(task, &settings, result));
    const int64_t most_iterations = settings.max_iterations;
    /* Tidying may call for more steps, and those for more tidying; so the last round takes none. A
     * speck that comes back is needed. The sums drift where alphas were once far larger. */
    for (int round = 1; round <= TIDYING_ROUNDS; round++) {
        const bool stalled = result->outcome == WOLFE_STALLED;
        if (result->outcome != WOLFE_OK && !(stalled && round == 1))
            break;
        const bool netted = net_alphas(task, form), snapped = snap_to_bounds(&task->qp);
        const bool dropped = round == 1 && wolfe_drop_specks(&task->qp, 16 * DBL_EPSILON);
        if (!restore_sums(&task->qp, form, true) && !netted && !snapped && !dropped)
            break;
        const int64_t iterations = result->iterations;
        settings.max_iterations = round < TIDYING_ROUNDS ? most_iterations - iterations : 0;
        settings.all_in_double = true; /* float could lose far more than these changes are worth */
        set_bounds(task, form);
        TRY(solve(task, &settings, result));
        result->iterations += iterations;
        if (round == TIDYING_ROUNDS && result->outcome == WOLFE_ITERATION_LIMIT)
            result->outcome = WOLFE_STALLED;
    }
    if (result->outcome != WOLFE_OK && result->gap > 0) { /* netting changes no gradient */
        const double gap = wolfe_survey(&task->qp).gap;
        if (net_alphas(task, form))
            result->gap *= wolfe_survey(&task->qp).gap / gap;
    }
    return WOLFE_OK;
}

static double average_free_rows(const machine_task *task, int group, double level) {
    const dual_qp *qp = &task->qp;
    double sum = 0, count = 0;
    for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
        if (is_free(qp, i) && wolfe_has_free_row(task, i)) {
            sum += qp->gradient[i] - level;
            count++;
        }
    }
    sum = team_sum(qp->ranks, sum);
    count = team_sum(qp->ranks, count);
    return count > 0 ? level + sum / count : level;
}

void wolfe_move_level(const solver_settings *settings, int group, double level, solution *result) {
    const double before =
        settings->gap_unit ? settings->gap_unit(settings->unit_context, result) : 1;
    result->level[group] = level;
    if (settings->gap_unit && isfinite(before) && result->gap > 0)
        result->gap *= before / settings->gap_unit(settings->unit_context, result);
}

wolfe_status wolfe_solve_dual(machine_task *task, dual_form form, const solver_settings *settings,
                              solution *result) {
    set_bounds(task, form);
    if (net_alphas(task, form)) /* what is known of them has the rounding of their former size */
        for (int64_t i = 0; i < task->qp.count; i++)
            task->known.beta[i] = task->known.product[i] = task->known.error[i] = 0;
    restore_sums(&task->qp, form, false);
    /* Moving the levels can shrink the gap's unit by half the gap, so leave room for that. */
    solver_settings stricter = *settings;
    stricter.tolerance /= settings->gap_unit ? 1 + settings->tolerance : 1;
    TRY(solve_as_kept(task, form, stricter, result));
    for (int group = 0; group < 2 && !isnan(result->gap); group++)
        wolfe_move_level(settings, group, average_free_rows(task, group, result->level[group]),
                         result);
    return WOLFE_OK;
}
