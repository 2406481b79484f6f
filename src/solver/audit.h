/* Replacing gradients that float may have spoiled with ones computed afresh in double. */
#ifndef WOLFE_SOLVER_AUDIT_H
#define WOLFE_SOLVER_AUDIT_H

#include "solver/run.h"

/* Adds the error that the run's travel may have caused to each gradient's bound. */
void wolfe_charge_travel(solver_run *run, const dual_qp *qp, double *error);

/* Recomputes the support vectors' gradients, which give the levels and the objective, and every
 * other that its `error` allows to be an end of the maximal violating pair: the gap is then the
 * true one. With `fixed_too` it also covers variables that cannot move. Finds the most that any
 * changed. */
wolfe_status wolfe_audit(solver_run *run, const dual_qp *qp, const double *linear, bool fixed_too,
                         double *error, double *drift);

#endif
