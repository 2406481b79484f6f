/* Rounds of working sets, with shrinking, in the run's working precision. */
#ifndef WOLFE_SOLVER_DESCENT_H
#define WOLFE_SOLVER_DESCENT_H

#include "solver/run.h"

/* Lowers the gap to `target`, unless the run stops, its work reaches `work_limit`, rounding
 * drowns the gap, or no variable can move. The gradient is then up to date, unless the run was
 * abandoned. */
wolfe_status wolfe_descend(solver_run *run, const dual_qp *qp, double target, double work_limit);

#endif
