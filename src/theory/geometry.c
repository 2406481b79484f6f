/* Distances, slacks, multipliers and roles. */
#include "theory/geometry.h"

#include "base/arithmetic.h"
#include "theory/formulation.h"

static wolfe_role role_of(double y_f, double tolerance) {
    if (y_f <= 0)
        return WOLFE_MISCLASSIFIED;
    if (y_f < 1 - tolerance)
        return WOLFE_INSIDE_MARGIN;
    return y_f <= 1 + tolerance ? WOLFE_ON_MARGIN : WOLFE_OUTSIDE_MARGIN;
}

static wolfe_status measure(const study *rows, expander *worker, int64_t machine_index,
                            row_table table) {
    machine_view view;
    double norm = 1;
    TRY(wolfe_view_machine(rows, worker, machine_index, &worker->memory, &view));
    if (table.distances)
        TRY(wolfe_norm(worker, machine_index, &norm));
    for (int64_t i = 0; i < view.count; i++) {
        const double y = side_of(view.terms[i]), f = decision_at(&view, i);
        const double alpha = y * view.beta[i] + 0.0; /* -0 becomes 0 */
        if (table.rows)
            table.rows[i] = view.row[i];
        if (table.distances)
            table.distances[i] = f / norm;
        if (table.slacks)
            table.slacks[i] = maximum(1 - y * f, 0);
        if (table.alphas)
            table.alphas[i] = alpha;
        if (table.slack_multipliers)
            table.slack_multipliers[i] = alpha_bound(view.terms[i]) - alpha;
        if (table.roles)
            table.roles[i] = role_of(y * f, rows->options.tolerance + view.rounding);
    }
    return WOLFE_OK;
}

wolfe_status wolfe_measure_rows(const study *rows, int64_t machine_index, row_table table) {
    expander worker = {.model = rows->model, .threads = rows->threads};
    const wolfe_status status = measure(rows, &worker, machine_index, table);
    wolfe_expander_close(&worker);
    return status;
}
