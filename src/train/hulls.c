/* The nearest points of two convex hulls.
 *
 * With z = sum(beta x) / total, the difference of a point of each hull, |z| bounds the margin from
 * above at every iterate, and the objective is (total |z|)^2 / 2. The gradient is total z.x, so at
 * the optimum the two levels mark the hulls' facing planes: half their difference is the unit in
 * which the decision function is +-1 there. */
#include "train/hulls.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <math.h>

typedef struct hull_scale {
    double total;
    double floor; /* total |z|^2 / 2 when |z| is the margin floor */
    /* The least total |z|^2 / 2 that does not show the kernel to be indefinite. */
    double least_definite;
} hull_scale;

/* The greatest distance of a member from their weighted mean. */
static wolfe_status linear_radius(machine_task *task) {
    const training_set *set = task->set;
    double *mean = NEW_ZEROS(&task->memory, double, set->coordinates.dimension);
    if (!mean)
        return WOLFE_ERROR_MEMORY;
    const double negative = wolfe_side_weight(task, -1),
                 total = negative + wolfe_side_weight(task, 1);
    double mean_squared = 0, farthest = 0;
    for (int64_t i = 0; i < task->member_count; i++) {
        const matrix_row point = point_of(&set->placed, task->point[i]);
        for (int64_t k = 0; k < point.count; k++)
            mean[entry_column(point, k)] += entry_value(point, k) * task->weight[i] / total;
    }
    wolfe_team_reduce(task->qp.ranks, REDUCE_SUM, mean, set->coordinates.dimension, 1);
    for (int64_t k = 0; k < set->coordinates.dimension; k++)
        mean_squared += square(mean[k]);
    for (int64_t i = 0; i < task->member_count; i++) {
        const matrix_row point = point_of(&set->placed, task->point[i]);
        double squared = mean_squared;
        for (int64_t k = 0; k < point.count; k++)
            squared +=
                entry_value(point, k) * (entry_value(point, k) - 2 * mean[entry_column(point, k)]);
        farthest = maximum(squared, farthest);
    }
    wolfe_deallocate(&task->memory, mean);
    task->radius = sqrt(team_maximum(task->qp.ranks, farthest));
    return WOLFE_OK;
}

wolfe_status wolfe_task_radius(machine_task *task) {
    if (!isnan(task->radius))
        return WOLFE_OK;
    if (task->set->options.kernel == WOLFE_LINEAR)
        return linear_radius(task);
    double magnitude = 0; /* K(x, x) / 2 */
    for (int64_t i = 0; i < task->member_count; i++)
        magnitude = maximum(task->set->placed.magnitude[task->point[i]], magnitude);
    task->radius = sqrt(2 * team_maximum(task->qp.ranks, magnitude));
    return WOLFE_OK;
}

static double half_width(const solution *state) {
    return (state->level[1] - state->level[0]) / 2;
}

/* Far from the optimum the levels say little, but their half width ends no lower than
 * total |z|^2 / 2. An indefinite kernel has no such bound, and no |z|. */
static double gap_unit(const void *context, const solution *state) {
    const hull_scale *hulls = context;
    const double least = state->objective / hulls->total;
    if (least < hulls->least_definite)
        return maximum(fabs(half_width(state)), hulls->floor);
    return least <= hulls->floor ? INFINITY : maximum(half_width(state), least);
}

/* A hard margin has no optimum if |z|^2 can fall below 0. An external kernel has the benefit of the
 * doubt until it does, by more than a kernel held in float can explain. */
static double least_definite(const machine_task *task, double total) {
    const wolfe_options *options = &task->set->options;
    if (is_semidefinite(options) || options->formulation == WOLFE_C_SVC)
        return -INFINITY;
    return is_external((wolfe_kernel)options->kernel) ? -total * FLT_EPSILON * square(task->radius)
                                                      : INFINITY;
}

static void normalise(machine_task *task, double total) {
    double sum = 0;
    for (int64_t i = task->first_positive; i < task->qp.count; i++)
        sum += task->qp.beta[i];
    sum = team_sum(task->qp.ranks, sum);
    if (sum > 0 && fabs(sum - total) > 1e-12 * total)
        wolfe_task_rescale(task, total / sum);
}

wolfe_status wolfe_fit_hulls(machine_task *task, double cost, double total,
                             solver_settings settings, solution *result) {
    TRY(wolfe_task_radius(task));
    /* Just inside the floor, to leave room for rounding the distance up. */
    const hull_scale hulls = {total, total * square(0.99 * WOLFE_MARGIN_FLOOR * task->radius) / 2,
                              least_definite(task, total)};
    settings.gap_unit = gap_unit;
    settings.unit_context = &hulls;
    normalise(task, total);
    TRY(wolfe_solve_dual(task, (dual_form){cost, 0, true, total}, &settings, result));

    const double unit = gap_unit(&hulls, result);
    task->scale = total;
    task->bias = 0;
    if (isinf(unit) || (result->outcome == WOLFE_OK && !(half_width(result) > hulls.floor / 2)))
        return WOLFE_ERROR_NOT_SEPARABLE;
    /* A run that stopped short may have no margin yet; any positive scale gives the same labels. */
    if (half_width(result) > hulls.floor / 2 || unit > 0)
        task->scale = half_width(result) > hulls.floor / 2 ? half_width(result) : unit;
    task->bias = -(result->level[0] + result->level[1]) / 2 / task->scale;
    return WOLFE_OK;
}

double wolfe_hull_distance(const machine_task *task, const solution *result) {
    double sensitivity = 0; /* of z.z, whose weights sum to 2 */
    for (int64_t i = 0; i < task->qp.count; i++)
        sensitivity +=
            4 * fabs(task->qp.beta[i]) / task->scale * row_sensitivity(task->kernel, (int32_t)i);
    return sqrt(maximum(0, 2 * result->objective / square(task->scale)) +
                unit_roundoff(WOLFE_DOUBLE) * team_sum(task->qp.ranks, sensitivity));
}
