/* The variables of a round of coordinate descent, which ranks bring to their leader.
 *
 * Each step needs the last one's w, and the steps must come in an order that is random over all the
 * rows: ranks that swept their own in turn would need many times the sweeps. So the leader does a
 * round alone, on copies of the rows in play, or of as many as it has room for. */
#ifndef WOLFE_LINEAR_ROUND_H
#define WOLFE_LINEAR_ROUND_H

#include "linear/run.h"

/* All that a step reads, in one place. */
typedef struct coordinate {
    int32_t variable, point;
    double beta, lower, upper, linear, squared_length;
    double heat; /* the size of its recent violations */
} coordinate;

/* Starts as {0}, and serves one round after another. */
typedef struct hosted_round {
    guest_room room;
    uint64_t random;
    scratch own, arrivals, variables, results;

    linear_run alone; /* the leader's, with every rank's variables and the guests' points */
    gathered active;  /* their coordinates */
    int64_t own_count;
} hosted_round;

/* Takes this rank's coordinates that are in play. The list is overwritten. */
wolfe_status wolfe_host_round(hosted_round *round, const linear_run *run, coordinate *own,
                              int64_t count);

/* Gives each rank what became of its variables, and of the run. */
void wolfe_end_hosted_round(hosted_round *round, linear_run *run);

#endif
