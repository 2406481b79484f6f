/* Making beta satisfy a dual problem's equality constraints. */
#ifndef WOLFE_SOLVER_FEASIBLE_H
#define WOLFE_SOLVER_FEASIBLE_H

#include "solver/solver.h"

/* Brings a group's sum to `total`, disturbing first the free variables, then the one nearest the
 * level if there is a gradient to tell, then the other support vectors, and only then the rest.
 * Returns whether the sum was off by more than rounding. */
bool wolfe_restore_sum(const dual_qp *qp, int group, double total, bool has_gradient);

/* A beta a speck away from a bound would count as free, and so decide a level. This puts each on
 * the bound that is within this share of its range and of the largest beta. Returns whether any
 * moved. */
bool wolfe_drop_specks(const dual_qp *qp, double share);

#endif
