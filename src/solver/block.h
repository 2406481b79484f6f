/* Solving a working set on its Gram block. */
#ifndef WOLFE_SOLVER_BLOCK_H
#define WOLFE_SOLVER_BLOCK_H

#include "solver/run.h"

/* Moves set->beta toward the gap `target`, from the state that `kkt` describes. Each group of the
 * set is padded to MAX_LANES, and its gradient lies right after its beta. That follows, with an
 * error that the net change in beta bounds unless Newton steps were taken. */
wolfe_status wolfe_solve_block(solver_run *run, const dual_qp *set, const survey *kkt,
                               double target, bool *gradient_is_bounded);

#endif
