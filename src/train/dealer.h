/* Ranks at work on different jobs. */
#ifndef WOLFE_TRAIN_DEALER_H
#define WOLFE_TRAIN_DEALER_H

#include "train/crew.h"

/* As wolfe_crew_run, for this rank's hand of jobs, while any dealers play their own. A job leaves
 * its result in the crew's ledger, and at the end every rank has them all. A failure or a stop on
 * one rank stops the rest. */
wolfe_status wolfe_play_hand(const crew *workers, int64_t count, const double *efforts,
                             crew_job job, void *context);

#endif
