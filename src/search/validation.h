/* Cross-validation of one set of options. */
#ifndef WOLFE_SEARCH_VALIDATION_H
#define WOLFE_SEARCH_VALIDATION_H

#include "search/fold.h"

struct wolfe_validation {
    arena memory; /* owns this struct */
    int64_t class_count;
    const double *classes;
    const int32_t *folds;
    outputs made;
    double scores[WOLFE_R2 + 1]; /* by wolfe_metric */
};

/* Fills in a zeroed validation, and returns what wolfe_cross_validate does. */
wolfe_status wolfe_validate(const wolfe_problem *problem, const wolfe_options *options,
                            const crew *workers, wolfe_validation *result);

#endif
