/* One round of the two-level SMO: choose a working set, solve it, update the gradient. */
#ifndef WOLFE_SOLVER_WORKING_SET_H
#define WOLFE_SOLVER_WORKING_SET_H

#include "solver/run.h"

/* Works toward the gap `target`. Sets `moved` unless rounding let no variable change.
 * `restless` is a flag per variable, zero at first, that one round leaves for the next. */
wolfe_status wolfe_solve_working_set(solver_run *run, const dual_qp *qp, const survey *kkt,
                                     double target, uint8_t *restless, bool *moved);

#endif
