/* Why a machine has no margin. */
#ifndef WOLFE_TRAIN_WITNESS_H
#define WOLFE_TRAIN_WITNESS_H

#include "train/task.h"

struct wolfe_witness {
    arena memory;
    int64_t count;
    int64_t *rows;
    double *labels, *weights;
    double margin_bound, floor;
};

/* Words the failure of wolfe_fit, which gave `status`, and returns the status to pass on. For a
 * hard margin whose hulls meet it also makes the witness. */
wolfe_status wolfe_explain_no_margin(machine_task *task, const machine *sides,
                                     const wolfe_options *options, wolfe_status status,
                                     const solution *result, wolfe_witness **witness);

#endif
