/* Finding the two classes, and the bound on each row's alpha. */
#include "theory/two_classes.h"

#include "base/status.h"
#include "theory/kkt.h"

#include <inttypes.h>

wolfe_status wolfe_find_two_classes(const wolfe_problem *problem, const wolfe_options *options,
                                    const char *subject, arena *owner, two_classes *pair) {
    if (options->formulation != WOLFE_C_SVC)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "%s is only for the formulation c-svc", subject);
    TRY(wolfe_find_classes(problem, options, owner, &pair->classes));
    if (pair->classes.count != 2)
        return FAIL(WOLFE_ERROR_DATA,
                    "there are %" PRId64 " classes, and %s is for two; keep the rows of one pair",
                    pair->classes.count, subject);
    const int64_t rows = problem->matrix.rows;
    const double *weights = NULL;
    TRY(wolfe_weigh_rows(problem, options, &pair->classes, owner, &weights));
    pair->bounds = NEW(owner, double, rows);
    if (!pair->bounds)
        return WOLFE_ERROR_MEMORY;
    double total = 0;
    for (int64_t i = 0; i < rows; i++)
        total += weights ? weights[i] : 1;
    for (int64_t i = 0; i < rows; i++)
        pair->bounds[i] = weighted_bound(cost_per_row(options, total), weights ? weights[i] : 1);
    return WOLFE_OK;
}
