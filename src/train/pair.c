/* C-SVC as a dual QP. The Wolfe dual of  min |w|^2 / 2 + C sum(slack)  is
 *
 *     max  sum(alpha) - sum(alpha_i alpha_j y_i y_j K_ij) / 2,   0 <= alpha <= C,  sum(y alpha) =
 * 0.
 *
 * With beta = y alpha its linear term is -y, and the gradient is f(x) - b - y. That equals -b on a
 * free support vector, where y f(x) = 1. */
#include "train/pair.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "model/linear.h"

#include <math.h>
#include <stdlib.h>

typedef struct term {
    int32_t row;
    double coefficient;
} term;

static int compare_terms(const void *a, const void *b) {
    return ((const term *)a)->row - ((const term *)b)->row;
}

static void formulate(const training_set *set, const machine *pair, int32_t *point_of,
                      const dual_qp *qp) {
    const distinct_rows *distinct = &set->distinct;
    int32_t i = 0;
    for (int y = -1; y <= 1; y += 2) {
        const int32_t k = y < 0 ? pair->negative : pair->positive;
        for (int64_t at = distinct->class_start[k]; at < distinct->class_start[k + 1]; at++, i++) {
            const double bound =
                minimum(set->options.cost * distinct->copies[distinct->first[at]], DBL_MAX);
            point_of[i] = distinct->first[at];
            qp->row[i] = i;
            qp->lower[i] = y < 0 ? -bound : 0;
            qp->upper[i] = y < 0 ? 0 : bound;
            qp->beta[i] = 0;
            qp->gradient[i] = -y;
        }
    }
}

/* Deals one variable out to the equal rows that share it, filling each to C in turn. */
static int64_t share_out(const training_set *set, int32_t row, double beta, bool at_bound,
                         term *terms) {
    const double cost = set->options.cost;
    int64_t count = 0;
    for (; row >= 0; row = set->distinct.next[row], count++) {
        const double alpha = at_bound ? cost : minimum(fabs(beta) - (double)count * cost, cost);
        if (alpha <= 0)
            break;
        terms[count] = (term){row, copysign(alpha, beta)};
    }
    return count;
}

static wolfe_status keep_terms(const training_set *set, const dual_qp *qp, const int32_t *point_of,
                               arena *memory, arena *owner, machine *trained) {
    int64_t most = 0, count = 0;
    for (int64_t i = 0; i < qp->count; i++)
        most += qp->beta[i] != 0 ? set->distinct.copies[point_of[i]] : 0;
    term *terms = NEW(memory, term, most);
    if (!terms)
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i < qp->count; i++)
        if (qp->beta[i] != 0)
            count += share_out(set, point_of[i], qp->beta[i],
                               fabs(qp->beta[i]) == qp->upper[i] - qp->lower[i], terms + count);
    qsort(terms, (size_t)count, sizeof *terms, compare_terms);

    trained->term_count = count;
    trained->support = NEW(owner, int32_t, count);
    trained->coefficient = NEW(owner, double, count);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t t = 0; t < count; t++) {
        trained->support[t] = terms[t].row;
        trained->coefficient[t] = terms[t].coefficient;
    }
    return WOLFE_OK;
}

static wolfe_status train(const training_set *set, kernel_cache *kernel,
                          const solver_settings *settings, arena *memory, arena *owner,
                          machine *trained, solution *result) {
    const int64_t count = distinct_in_class(&set->distinct, trained->negative) +
                          distinct_in_class(&set->distinct, trained->positive);
    int32_t *point_of = NEW(memory, int32_t, count);
    dual_qp qp;
    TRY(wolfe_qp_allocate(memory, count, &qp));
    formulate(set, trained, point_of, &qp);
    TRY(wolfe_cache_select(kernel, (row_list){point_of, count}));
    TRY(wolfe_solve(&qp, kernel, settings, result));
    TRY(keep_terms(set, &qp, point_of, memory, owner, trained));

    trained->bias = 0 - result->level[0];
    if (set->options.kernel == WOLFE_LINEAR) /* w.(x - centre) + b = w.x + (b - w.centre) */
        trained->bias -= wolfe_weights_dot_centre(&set->coordinates, &set->placed, trained);
    if (!isfinite(trained->bias))
        return FAIL(WOLFE_ERROR_OVERFLOW,
                    "overflow: b is beyond double precision; lower C, or scale the features");
    return WOLFE_OK;
}

wolfe_status wolfe_train_pair(const training_set *set, kernel_cache *kernel,
                              const solver_settings *settings, arena *owner, machine *trained,
                              solution *result) {
    arena memory = {0};
    const wolfe_status status = train(set, kernel, settings, &memory, owner, trained, result);
    wolfe_arena_release(&memory);
    return status;
}
