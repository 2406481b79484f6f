/* Calibration on held-out values.
 *
 * A fold is the same task with the weights of its rows set to 0. It starts from the full solution,
 * and its rows' values fall out of the gradient. */
#include "train/calibration.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "train/formulation.h"
#include "train/platt.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Held-out values need only be good to this, or less if they spread little: the rest is lost in the
 * sigmoid's own sampling noise. A tighter tolerance than the default tightens the folds in
 * proportion. */
static const double FOLD_TOLERANCE = 0.3, FOLD_LOOSENESS = 300;

/* The standard deviation of f over the members, up to the margin's 1. */
static double value_spread(const machine_task *task) {
    const double count = (double)task->kernel->row_count;
    double mean = 0, variance = 0;
    for (int64_t i = 0; i < task->member_count; i++)
        mean += member_value(task, i) / count;
    mean = team_sum(task->qp.ranks, mean);
    for (int64_t i = 0; i < task->member_count; i++)
        variance += square(member_value(task, i) - mean) / count;
    return minimum(sqrt(team_sum(task->qp.ranks, variance)), 1);
}

/* Regression's errors may be far below its spread, so it keeps its tolerance. */
static double fold_tolerance(const machine_task *full, double tolerance) {
    if (is_regression(&full->set->options))
        return tolerance;
    return maximum(tolerance, minimum(FOLD_LOOSENESS * tolerance, FOLD_TOLERANCE) *
                                  square(value_spread(full)));
}

/* Copies all that a fit changes, between tasks on the same members. */
static void copy_fit(const machine_task *from, machine_task *to) {
    const size_t bytes = (size_t)from->qp.count * sizeof(double);
    memcpy(to->qp.beta, from->qp.beta, bytes);
    memcpy(to->known.beta, from->known.beta, bytes);
    memcpy(to->known.product, from->known.product, bytes);
    memcpy(to->known.error, from->known.error, bytes);
    to->known.noise = from->known.noise;
    to->cost = from->cost;
}

static void hold_out(machine_task *task, int32_t fold) {
    const training_set *set = task->set;
    for (int64_t i = 0; i < task->member_count; i++) {
        task->weight[i] = 0;
        for (int32_t row = task->point[i]; row >= 0; row = set->distinct.next[row])
            task->weight[i] += set->calibration_fold[row] == fold ? 0 : row_weight(set, row);
    }
}

/* Lists the task's values for the rows of a fold, or for all rows if that is -1. */
static void list_values(const machine_task *task, int32_t fold, held_out *rows, int64_t *count) {
    const training_set *set = task->set;
    for (int64_t i = 0; i < task->member_count; i++)
        for (int32_t row = task->point[i]; row >= 0; row = set->distinct.next[row])
            if (fold < 0 || set->calibration_fold[row] == fold)
                rows[(*count)++] =
                    (held_out){member_value(task, i),
                               is_regression(&set->options) ? set->labels[row] : side_of(task, i),
                               set->sample_weights ? set->sample_weights[row] : 1};
}

/* A fold that leaves nothing to learn from, such as a class's only row, takes the full fit's
 * values. */
static wolfe_status cross_fit(const machine_task *full, machine_task *part, wolfe_options options,
                              solver_settings settings, held_out *rows, int64_t *count,
                              wolfe_status *outcome) {
    const double nu = options.nu;
    settings.tolerance = fold_tolerance(full, settings.tolerance);
    settings.trusts_float = true;
    settings.wants_snapshot = NULL;
    for (int32_t fold = 0; fold < CALIBRATION_FOLDS; fold++) {
        copy_fit(full, part);
        hold_out(part, fold);
        wolfe_status status = WOLFE_ERROR_NOT_SEPARABLE;
        solution result = {0};
        if (wolfe_side_weight(part, -1) > 0 && wolfe_side_weight(part, 1) > 0 &&
            *outcome < WOLFE_TIME_LIMIT) {
            if (options.formulation == WOLFE_NU_SVC)
                options.nu = minimum(nu, wolfe_largest_nu(part));
            status = wolfe_fit(part, &options, settings, &result);
        }
        if (status != WOLFE_OK && status != WOLFE_ERROR_NOT_SEPARABLE)
            return status;
        *outcome = result.outcome > *outcome ? result.outcome : *outcome;
        list_values(status == WOLFE_OK && !isnan(result.gap) ? part : full, fold, rows, count);
    }
    return WOLFE_OK;
}

/* The mean absolute error, without errors beyond five standard deviations of the Laplace
 * distribution that the plain mean implies. */
static double laplace_scale(const held_out *rows, int64_t count) {
    double scale = INFINITY;
    for (int pass = 0; pass < 2; pass++) {
        double sum = 0, weight = 0;
        for (int64_t i = 0; i < count; i++) {
            const double error = fabs(rows[i].value - rows[i].target);
            if (error <= 5 * sqrt(2) * scale) {
                sum += rows[i].weight * error;
                weight += rows[i].weight;
            }
        }
        scale = sum / weight;
    }
    return scale;
}

static int compare_values(const void *a, const void *b) {
    const double x = ((const held_out *)a)->value, y = ((const held_out *)b)->value;
    return (x > y) - (x < y);
}

/* The value at which this share of the rows' weight has been passed, from one end or the other. */
static double quantile(const held_out *rows, int64_t count, double share, bool from_below) {
    double left = 0;
    for (int64_t i = 0; i < count; i++)
        left += share * rows[i].weight;
    for (int64_t i = 0; i + 1 < count; i++) {
        const held_out *row = &rows[from_below ? i : count - 1 - i];
        left -= row->weight;
        if (left < -1e-9 * row->weight)
            return row->value;
    }
    return rows[from_below ? count - 1 : 0].value;
}

/* The marks lie midway between 11 edges: 0, and the fifths of the training values on either side.
 */
static wolfe_status mark_density(held_out *rows, int64_t count, double *marks) {
    enum { HALF = DENSITY_MARKS / 2 };
    qsort(rows, (size_t)count, sizeof *rows, compare_values);
    int64_t outside = 0;
    while (outside < count && rows[outside].value < 0)
        outside++;
    if (outside == 0 || outside == count)
        return FAIL(WOLFE_ERROR_DATA, "one-class probabilities need training rows on both sides of "
                                      "the boundary; change nu, or add rows");
    double edges[DENSITY_MARKS + 1] = {0};
    for (int k = 0; k < HALF; k++) {
        edges[k] = quantile(rows, outside, (double)k / HALF, true);
        edges[DENSITY_MARKS - k] =
            quantile(rows + outside, count - outside, (double)k / HALF, false);
    }
    for (int k = 0; k < DENSITY_MARKS; k++)
        marks[k] = (edges[k] + edges[k + 1]) / 2;
    return WOLFE_OK;
}

static wolfe_status calibrate(machine_task *task, machine_task *part, const wolfe_options *options,
                              solver_settings settings, machine *calibrated, wolfe_model *model,
                              wolfe_status *outcome) {
    int64_t most = 0, count = 0;
    for (int64_t i = 0; i < task->member_count; i++)
        for (int32_t row = task->point[i]; row >= 0; row = task->set->distinct.next[row])
            most++;
    TRY(wolfe_task_open(part, task->set, task->kernel, calibrated));
    held_out *rows = NEW(&part->memory, held_out, most);
    if (!rows)
        return WOLFE_ERROR_MEMORY;
    if (options->formulation == WOLFE_ONE_CLASS)
        list_values(task, -1, rows, &count);
    else
        TRY(cross_fit(task, part, *options, settings, rows, &count, outcome));
    gathered all;
    TRY(wolfe_team_gather(task->qp.ranks, rows, count, sizeof *rows, EVERY_RANK, &part->memory,
                          NULL, &all));
    if (options->formulation == WOLFE_ONE_CLASS) {
        const wolfe_status status = mark_density(all.items, all.count, model->density_marks);
        return *outcome == WOLFE_OK ? status : WOLFE_OK;
    }
    if (is_regression(options))
        model->laplace_scale = laplace_scale(all.items, all.count);
    else
        wolfe_fit_sigmoid(all.items, all.count, calibrated);
    return WOLFE_OK;
}

wolfe_status wolfe_calibrate(machine_task *task, const wolfe_options *options,
                             solver_settings settings, machine *calibrated, wolfe_model *model,
                             wolfe_status *outcome) {
    machine_task part = {0};
    const wolfe_status status =
        calibrate(task, &part, options, settings, calibrated, model, outcome);
    wolfe_arena_release(&part.memory);
    return status;
}
