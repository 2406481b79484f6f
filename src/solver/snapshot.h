/* The variables as they stand in mid-descent, for a checkpoint. */
#ifndef WOLFE_SOLVER_SNAPSHOT_H
#define WOLFE_SOLVER_SNAPSHOT_H

#include "solver/run.h"

/* The variables in play at one depth of shrinking. Their betas are newer than the outer tier's. */
typedef struct tier {
    const dual_qp *qp;
    const int32_t *origin; /* where each is in the outer tier */
    const struct tier *outer;
} tier;

/* Takes one if the settings want it. The run is not disturbed. */
wolfe_status wolfe_offer_snapshot(solver_run *run);

#endif
