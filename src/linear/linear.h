/* The dual problem of solver/solver.h for the linear kernel, where K beta = X w with w = X'beta. */
#ifndef WOLFE_LINEAR_LINEAR_H
#define WOLFE_LINEAR_LINEAR_H

#include "solver/solver.h"

/* As wolfe_solve, which has the last word: it judges the answer, and finishes it if need be. */
wolfe_status wolfe_solve_linear(const dual_qp *qp, known_product *known, kernel_cache *kernel,
                                const solver_settings *settings, solution *result);

#endif
