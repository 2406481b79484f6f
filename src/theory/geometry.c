/* Distances, slacks, multipliers and roles. */
#include "theory/geometry.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "theory/view.h"

#include <math.h>

static wolfe_role role_of(const study *rows, const machine_view *view, const viewed_row *row,
                          double shortfall) {
    const double limit = (rows->options.tolerance + view->rounding) * view->unit;
    if (!is_classification(&rows->options))
        return shortfall > limit     ? WOLFE_OUTLIER
               : shortfall >= -limit ? WOLFE_ON_EDGE
                                     : WOLFE_INLIER;
    if (row->side * decision_at(view, row) <= 0)
        return WOLFE_MISCLASSIFIED;
    if (shortfall > limit)
        return WOLFE_INSIDE_MARGIN;
    return shortfall >= -limit ? WOLFE_ON_MARGIN : WOLFE_OUTSIDE_MARGIN;
}

static void measure_row(const study *rows, const machine_view *view, double norm, int64_t i,
                        row_table table) {
    const viewed_row *row = &view->rows[i];
    const double error = decision_at(view, row) - row->target;
    const int y = row->side != BOTH_SIDES ? row->side : error > 0 ? -1 : 1;
    const double alpha = row->side != BOTH_SIDES ? alpha_at(row, y) : fabs(row->beta);
    const double shortfall = shortfall_at(view, row, y);
    if (table.rows)
        table.rows[i] = row->number;
    if (table.distances)
        table.distances[i] = error / norm;
    if (table.slacks)
        table.slacks[i] = maximum(shortfall, 0);
    if (table.alphas)
        table.alphas[i] = alpha;
    if (table.slack_multipliers)
        table.slack_multipliers[i] = weighted_bound(view->cost, row->weight) - alpha;
    if (table.roles)
        table.roles[i] = role_of(rows, view, row, shortfall);
}

static wolfe_status measure(const study *rows, expander *worker, int64_t machine_index,
                            row_table table) {
    machine_view view;
    double norm = 1;
    TRY(wolfe_view_machine(rows, worker, machine_index, &worker->memory, &view));
    if (!rows->targets && rows->model->options.kernel == WOLFE_PRECOMPUTED)
        norm = sqrt(squared_norm_of(&view)); /* NaN for other rows, which have no beta */
    else if (table.distances && !rows->targets)
        TRY(wolfe_norm(worker, machine_index, &norm));
    for (int64_t i = 0; i < view.count; i++)
        measure_row(rows, &view, norm, i, table);
    return WOLFE_OK;
}

wolfe_status wolfe_geometry_open(const wolfe_model *model, const wolfe_problem *problem,
                                 const wolfe_options *options, study *rows) {
    TRY(wolfe_study_open(model, problem, options, rows));
    if (model->options.formulation == WOLFE_NU_SVR && !is_training_data(rows))
        return FAIL(WOLFE_ERROR_DATA,
                    "only its training data tells the width of a nu-svr model's tube, and this is "
                    "other data: %s",
                    rows->difference);
    return WOLFE_OK;
}

wolfe_status wolfe_measure_rows(const study *rows, int64_t machine_index, row_table table) {
    expander worker = {.model = rows->model, .threads = rows->threads};
    const wolfe_status status = measure(rows, &worker, machine_index, table);
    wolfe_expander_close(&worker);
    return status;
}
