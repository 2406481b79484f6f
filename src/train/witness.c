/* Why a machine has no margin: the message, and the witness. */
#include "train/witness.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/status.h"
#include "data/shard.h"
#include "train/formulation.h"
#include "train/hulls.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

void wolfe_witness_free(wolfe_witness *witness) {
    if (witness)
        wolfe_arena_release(&witness->memory);
}

static wolfe_status fill_witness(machine_task *task, const solution *result, wolfe_witness *made) {
    machine meeting = {0};
    TRY(wolfe_task_keep(task, &task->memory, &meeting));
    made->count = meeting.term_count;
    made->rows = NEW(&made->memory, int64_t, made->count);
    made->weights = NEW(&made->memory, double, made->count);
    if (made->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t t = 0; t < made->count; t++) {
        made->rows[t] = meeting.support[t];
        made->weights[t] = fabs(meeting.coefficient[t]);
    }
    made->margin_bound = wolfe_hull_distance(task, result);
    made->floor = WOLFE_MARGIN_FLOOR * task->radius;
    contribution own;
    void *labels = NULL;
    TRY(wolfe_find_own_rows(rows_of_set(task->set), made->rows, made->count, &task->memory, &own));
    TRY(wolfe_gather_values(task->qp.ranks, task->set->labels, sizeof(double), own, &made->memory,
                            &labels));
    made->labels = labels;
    return WOLFE_OK;
}

static wolfe_status make_witness(machine_task *task, const solution *result,
                                 wolfe_witness **witness) {
    arena memory = {0};
    wolfe_witness *made = *witness = NEW(&memory, wolfe_witness, 1);
    if (!made)
        return WOLFE_ERROR_MEMORY;
    *made = (wolfe_witness){.memory = memory};
    return fill_witness(task, result, made);
}

wolfe_status wolfe_explain_no_margin(machine_task *task, const machine *sides,
                                     const wolfe_options *options, wolfe_status status,
                                     const solution *result, wolfe_witness **witness) {
    const double *labels = task->set->classes.labels;
    const wolfe_schema *schema = task->set->classes.schema;
    char classes[256];
    if (sides->negative == THE_REST)
        wolfe_format_text(classes, sizeof classes, "class %s and the rest",
                          wolfe_label_text(schema, labels[sides->positive]).text);
    else
        wolfe_format_text(classes, sizeof classes, "classes %s and %s",
                          wolfe_label_text(schema, labels[sides->negative]).text,
                          wolfe_label_text(schema, labels[sides->positive]).text);

    if (status == WOLFE_ERROR_DATA)
        return FAIL(status, "nu = %g is infeasible for %s: the largest feasible nu is %.6g",
                    options->nu, classes, wolfe_largest_nu(task));
    if (options->formulation == WOLFE_NU_SVC)
        return FAIL(WOLFE_ERROR_DATA,
                    "%s overlap so much that they are not separable at nu = %g, which leaves no "
                    "margin; use c-svc, or try a larger nu, up to %.6g",
                    classes, options->nu, wolfe_largest_nu(task));
    if (result->objective < -4 * FLT_EPSILON * square(task->radius)) /* beyond a float's rounding */
        return FAIL(WOLFE_ERROR_DATA,
                    "a hard margin needs a positive semidefinite kernel, and this one makes |w|^2 "
                    "negative for %s",
                    classes);
    TRY(make_witness(task, result, witness));
    return FAIL(
        status,
        "%s are not separable: %" PRId64 " rows bring their convex hulls within %.3g, so "
        "there is no margin above the floor of %.3g; use a finite cost, or scale the features",
        classes, (*witness)->count, (*witness)->margin_bound, (*witness)->floor);
}
