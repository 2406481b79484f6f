/* What C-SVC asks of each row, and of a problem. The rest of this folder works on those terms. */
#ifndef WOLFE_THEORY_FORMULATION_H
#define WOLFE_THEORY_FORMULATION_H

#include "base/status.h"
#include "options/options.h"
#include "theory/kkt.h"
#include "train/classes.h"

#include <inttypes.h>

/* beta = y alpha with 0 <= alpha <= C, and the margin lies at f = y. */
static inline dual_terms terms_of(const wolfe_options *options, int64_t rows, bool positive) {
    const double cost = cost_per_row(options, (double)rows);
    return positive ? (dual_terms){0, cost, 1} : (dual_terms){-cost, 0, -1};
}

/* A classifier's y, and its bound on alpha. */
static inline double side_of(dual_terms terms) {
    return terms.target > 0 ? 1 : -1;
}

static inline double alpha_bound(dual_terms terms) {
    return terms.upper - terms.lower;
}

/* Refuses what terms_of does not describe. */
static inline wolfe_status require_c_svc(const wolfe_problem *problem,
                                         const wolfe_options *options) {
    if (options->formulation != WOLFE_C_SVC || problem->weights || options->balanced ||
        options->weighted_classes.count > 0)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "this is only for C-SVC without weights");
    return problem->labels ? WOLFE_OK : FAIL(WOLFE_ERROR_DATA, "the data has no labels");
}

static inline wolfe_status find_two_classes(const wolfe_problem *problem,
                                            const wolfe_options *options, const char *subject,
                                            arena *owner, class_table *classes) {
    TRY(require_c_svc(problem, options));
    TRY(wolfe_find_classes(problem, options, owner, classes));
    if (classes->count == 2)
        return WOLFE_OK;
    return FAIL(WOLFE_ERROR_DATA,
                "there are %" PRId64 " classes, and %s is for two; keep the rows of one pair",
                classes->count, subject);
}

#endif
