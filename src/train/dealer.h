/* Dealing whole jobs out to ranks that each hold all the rows. */
#ifndef WOLFE_TRAIN_DEALER_H
#define WOLFE_TRAIN_DEALER_H

#include "train/crew.h"

/* As wolfe_crew_run, among the crew's dealers if it has any. A job leaves its result in the crew's
 * ledger, and at the end every rank has them all. A failure or a stop on one rank stops the rest.
 */
wolfe_status wolfe_deal_jobs(const crew *workers, int64_t count, const double *efforts,
                             crew_job job, void *context);

#endif
