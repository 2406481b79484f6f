/* Making beta satisfy a dual problem's equality constraints. */
#ifndef WOLFE_SOLVER_FEASIBLE_H
#define WOLFE_SOLVER_FEASIBLE_H

#include "solver/solver.h"

/* Brings a group's sum to `total`, disturbing first the free variables, then the one nearest the
 * level if there is a gradient to tell, then the other support vectors, and only then the rest. */
void wolfe_restore_sum(const dual_qp *qp, int group, double total, bool has_gradient);

#endif
