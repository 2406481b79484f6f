/* Making beta satisfy a dual problem's equality constraints. */
#include "solver/feasible.h"

#include "solver/survey.h"

#include <math.h>

void wolfe_restore_sum(const dual_qp *qp, int group, double total) {
    const int64_t first = group_start(qp, group), end = group_end(qp, group);
    double missing = total, mass = fabs(total);
    for (int64_t i = first; i < end; i++) {
        missing -= qp->beta[i];
        mass += fabs(qp->beta[i]);
    }
    for (int pass = 0; pass < 3; pass++) {
        for (int64_t i = first; i < end && fabs(missing) > 1e-14 * mass; i++) {
            if ((pass == 0 && !is_free(qp, i)) || (pass == 1 && qp->beta[i] == 0))
                continue;
            const double bound = missing > 0 ? qp->upper[i] : qp->lower[i];
            const bool fills = fabs(missing) + 1e-14 * mass >= fabs(bound - qp->beta[i]);
            const double beta = fills ? bound : qp->beta[i] + missing;
            missing -= beta - qp->beta[i];
            qp->beta[i] = beta;
        }
    }
}
