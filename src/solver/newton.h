/* An active-set method for a block on which SMO is slow. */
#ifndef WOLFE_SOLVER_NEWTON_H
#define WOLFE_SOLVER_NEWTON_H

#include "solver/run.h"

/* Lowers the set's gap toward `target`, keeping its gradient up to date, within `budget` of work.
 * `kernel` is its Gram block in double. */
wolfe_status wolfe_newton_steps(solver_run *run, const dual_qp *set, void *const *kernel,
                                double target, double budget, bool *solved);

#endif
