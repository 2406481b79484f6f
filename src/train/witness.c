/* Why a machine has no margin: the message, and the witness. */
#include "train/witness.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/status.h"
#include "train/formulation.h"
#include "train/hulls.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

void wolfe_witness_free(wolfe_witness *witness) {
    if (witness)
        wolfe_arena_release(&witness->memory);
}

static wolfe_status make_witness(machine_task *task, const solution *result,
                                 wolfe_witness **witness) {
    machine meeting = {0};
    TRY(wolfe_task_keep(task, &task->memory, &meeting));
    arena memory = {0};
    wolfe_witness *made = NEW(&memory, wolfe_witness, 1);
    int64_t *rows = NEW(&memory, int64_t, meeting.term_count);
    double *weights = NEW(&memory, double, meeting.term_count);
    if (memory.failed) {
        wolfe_arena_release(&memory);
        return WOLFE_ERROR_MEMORY;
    }
    for (int64_t t = 0; t < meeting.term_count; t++) {
        rows[t] = meeting.support[t];
        weights[t] = fabs(meeting.coefficient[t]);
    }
    *made = (wolfe_witness){memory,
                            meeting.term_count,
                            rows,
                            weights,
                            wolfe_hull_distance(task, result),
                            WOLFE_MARGIN_FLOOR * task->radius};
    *witness = made;
    return WOLFE_OK;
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
