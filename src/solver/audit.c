/* Replacing gradients that float may have spoiled with ones computed afresh in double. */
#include "solver/audit.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <math.h>

void wolfe_charge_travel(solver_run *run, const dual_qp *qp, double *error) {
    const double roundoff = unit_roundoff(run->precision);
    for (int64_t i = 0; i < qp->count; i++)
        error[i] += roundoff * (row_sensitivity(run->kernel, qp->row[i]) * run->travel +
                                run->sensitive_travel);
    run->travel = run->sensitive_travel = 0;
}

static int64_t find_doubtful(const dual_qp *qp, const double *error, bool fixed_too,
                             int32_t *doubtful) {
    const double *gradient = qp->gradient;
    int64_t count = 0;
    for (int group = 0; group < 2; group++) {
        double top = -INFINITY, bottom = INFINITY; /* the true ones are at least this extreme */
        for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
            top = maximum(can_fall(qp, i) ? gradient[i] - error[i] : -INFINITY, top);
            bottom = minimum(can_rise(qp, i) ? gradient[i] + error[i] : INFINITY, bottom);
        }
        for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
            const bool may_be_top = can_fall(qp, i) && !(gradient[i] + error[i] < top);
            const bool may_be_bottom = can_rise(qp, i) && !(gradient[i] - error[i] > bottom);
            const bool wanted = qp->beta[i] != 0 || (fixed_too && qp->lower[i] == qp->upper[i]);
            if (error[i] != 0 && (wanted || may_be_top || may_be_bottom))
                doubtful[count++] = (int32_t)i;
        }
    }
    return count;
}

wolfe_status wolfe_audit(solver_run *run, const dual_qp *qp, const double *linear, bool fixed_too,
                         double *error, double *drift) {
    double *exact = SCRATCH(&run->memory, &run->gathered, double, 2 * qp->count);
    change_list support;
    TRY(wolfe_changes_start(run, qp->count, &support));
    int32_t *doubtful = (int32_t *)(exact + qp->count), *rows = doubtful + qp->count;

    const int64_t count = find_doubtful(qp, error, fixed_too, doubtful);
    for (int64_t k = 0; k < count; k++) {
        rows[k] = qp->row[doubtful[k]];
        exact[k] = linear[doubtful[k]];
    }
    for (int64_t i = 0; i < qp->count; i++)
        note_change(&support, qp->row[i], qp->beta[i]);
    TRY(wolfe_apply_changes(run, WOLFE_DOUBLE, support, (row_list){rows, count}, exact));

    *drift = run->squared_travel = 0;
    for (int64_t k = 0; k < count && !run->abandoned; k++) {
        if (!isfinite(exact[k]))
            return FAIL(WOLFE_ERROR_OVERFLOW, "overflow: the decision function is beyond double "
                                              "precision; lower C, or scale the features");
        *drift = maximum(*drift, fabs(exact[k] - qp->gradient[doubtful[k]]));
        qp->gradient[doubtful[k]] = exact[k];
        error[doubtful[k]] = 0;
    }
    return WOLFE_OK;
}
