/* Starting a machine from an earlier model's. */
#ifndef WOLFE_TRAIN_WARM_START_H
#define WOLFE_TRAIN_WARM_START_H

#include "train/task.h"

/* Sets a new task's beta from the earlier machine with the same sides, if there is one. Terms are
 * matched by row number. A poor match costs only time: the fit starts from whatever is feasible. */
wolfe_status wolfe_warm_start(machine_task *task, const machine *sides, const wolfe_model *earlier);

/* The same from the terms that a checkpoint has for this very machine. */
void wolfe_resume_task(machine_task *task, const machine *terms);

#endif
