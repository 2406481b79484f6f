/* Making the problems that the ranks bring into shards of one. */
#ifndef WOLFE_DATA_JOINING_H
#define WOLFE_DATA_JOINING_H

#include "data/problem.h"

/* The shard borrows from the problem. On every rank it has the same columns, layout, numbering and
 * schema, and labels, weights and folds either on all or on none. Rows are numbered as a reader
 * dealt them, or else through the ranks in order. */
wolfe_status wolfe_join_problems(team *ranks, const wolfe_problem *own, arena *owner,
                                 wolfe_problem *joined);

/* A hash of all that training reads in a problem, however its rows are stored or sharded. */
uint64_t wolfe_problem_fingerprint(const wolfe_problem *problem);

#endif
