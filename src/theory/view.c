/* Listing a machine's rows, with their coefficients and decision values. */
#include "theory/view.h"

#include "base/status.h"
#include "model/predictor.h"
#include "theory/formulation.h"
#include "theory/imported.h"

#include <math.h>
#include <stdlib.h>

int64_t wolfe_machine_size(const study *rows, int64_t machine_index) {
    const machine *sides = &rows->model->machines[machine_index];
    const int64_t *start = rows->class_start;
    if (sides->negative == THE_REST)
        return start[class_count_of(rows)];
    return start[sides->negative + 1] - start[sides->negative] + start[sides->positive + 1] -
           start[sides->positive];
}

/* Merges the rows of a pair's two classes. */
static void list_pair(const study *rows, const machine *pair, int64_t count, int32_t *numbers) {
    const int64_t *start = rows->class_start;
    int64_t negative = start[pair->negative], positive = start[pair->positive];
    for (int64_t i = 0; i < count; i++) {
        const bool is_positive = negative == start[pair->negative + 1] ||
                                 (positive < start[pair->positive + 1] &&
                                  rows->members[positive] < rows->members[negative]);
        numbers[i] = rows->members[is_positive ? positive++ : negative++];
    }
}

static void list_all(const study *rows, int32_t *numbers) {
    for (int32_t row = 0; row < rows->count; row++)
        if (rows->class_of[row] < class_count_of(rows))
            *numbers++ = row;
}

static int compare_numbers(const void *a, const void *b) {
    return ((const viewed_row *)a)->number - ((const viewed_row *)b)->number;
}

static void take_coefficients(const study *rows, const machine *terms, const machine_view *view) {
    for (int64_t t = 0; t < terms->term_count; t++) {
        const viewed_row wanted = {.number = rows->support.row[terms->support[t]]};
        viewed_row *found =
            bsearch(&wanted, view->rows, (size_t)view->count, sizeof wanted, compare_numbers);
        found->beta = terms->coefficient[t];
    }
}

static wolfe_status list_rows(const study *rows, expander *worker, int64_t machine_index,
                              arena *owner, machine_view *view) {
    const machine *sides = &rows->model->machines[machine_index];
    view->rows = NEW(owner, viewed_row, view->count);
    int32_t *numbers = NEW_ZEROS(owner, int32_t, view->count);
    double *projections = NEW(owner, double, view->count);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    if (sides->negative == THE_REST)
        list_all(rows, numbers);
    else
        list_pair(rows, sides, view->count, numbers);
    TRY(wolfe_project(worker, machine_index, &rows->placed, numbers, view->count, projections));

    /* The predictor may have moved a constant from w.phi(x) to b, which matters where sum(beta) is
     * not 0. Targets are measured from b, so that an offset in them costs no digits. */
    const double bias = rows->model->predictor->machines[machine_index].bias;
    const bool one_class = rows->options.formulation == WOLFE_ONE_CLASS;
    const double moved = one_class ? bias - sides->bias : 0;
    view->bias = one_class ? sides->bias : rows->targets ? 0 : bias;
    for (int64_t i = 0; i < view->count; i++) {
        const int32_t row = numbers[i];
        if (!isfinite(projections[i] + bias))
            return FAIL(WOLFE_ERROR_OVERFLOW,
                        "kernel overflow: row %d's decision value is beyond double precision", row);
        const int y = rows->class_of[row] == sides->positive ? 1 : -1;
        view->rows[i] = (viewed_row){.number = row,
                                     .side = rows->targets ? BOTH_SIDES : y,
                                     .weight = rows->weights[row],
                                     .target = rows->targets ? rows->targets[row] - bias : 0,
                                     .beta = is_training_data(rows) ? 0 : NAN,
                                     .projection = projections[i] + moved};
    }
    return WOLFE_OK;
}

wolfe_status wolfe_view_machine(const study *rows, expander *worker, int64_t machine_index,
                                arena *owner, machine_view *view) {
    *view = (machine_view){.count = wolfe_machine_size(rows, machine_index)};
    TRY(list_rows(rows, worker, machine_index, owner, view));
    if (is_training_data(rows))
        take_coefficients(rows, &rows->model->machines[machine_index], view);
    wolfe_state_constraints(&rows->options, view);
    if (is_training_data(rows) && rows->support.twin)
        TRY(wolfe_read_as_imported(rows->support.twin, owner, view));
    wolfe_state_levels(rows, view);
    view->rounding = wolfe_rounding(rows->model, machine_index, view);
    return WOLFE_OK;
}
