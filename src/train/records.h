/* A machine as a record in a ledger. */
#ifndef WOLFE_TRAIN_RECORDS_H
#define WOLFE_TRAIN_RECORDS_H

#include "model/model.h"
#include "solver/solver.h"
#include "train/ledger.h"

/* `trained` stands for machine `m` of the draft. It is finished unless it was interrupted. */
wolfe_status wolfe_record_machine(ledger *book, const wolfe_model *draft, int64_t m,
                                  const machine *trained, const solution *result);

/* Fills in a machine, with terms from `owner` that name some of `rows` rows. If it was finished,
 * this also sets what its calibration gave the draft. */
wolfe_status wolfe_recall_machine(ledger *book, wolfe_model *draft, int64_t m, int64_t rows,
                                  arena *owner, machine *trained, solution *result);

#endif
