/* Cross-validating every cell of a grid. */
#ifndef WOLFE_SEARCH_SEARCH_H
#define WOLFE_SEARCH_SEARCH_H

#include "search/grid.h"
#include "train/crew.h"

struct wolfe_search {
    arena memory; /* owns this struct */
    grid cells;
    wolfe_metric metric;
    double *scores;
    bool *converged;
    int64_t best;
};

/* Fills in a zeroed search, and returns what wolfe_search_grid does. */
wolfe_status wolfe_run_search(const wolfe_problem *problem, const wolfe_options *options,
                              const crew *workers, wolfe_search *result);

#endif
