/* Sharing the jobs of a search or a validation among threads and ranks. */
#ifndef WOLFE_SEARCH_SCHEDULE_H
#define WOLFE_SEARCH_SCHEDULE_H

#include "search/fold.h"

/* Whether every rank has the memory to hold all the rows, and so to be dealt jobs. */
bool wolfe_can_deal_folds(const fold_plan *plan, const crew *workers);

/* Runs the jobs whose effort is 1, and not 0. Each leaves its result in the crew's ledger, if any.
 * Ranks are dealt whole jobs where they can be; the rest they do together, on their shards. */
wolfe_status wolfe_schedule_folds(fold_plan *plan, const crew *workers, int64_t count,
                                  double *efforts, crew_job job, void *context);

#endif
