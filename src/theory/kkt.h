/* The KKT conditions of the one dual that every formulation reduces to:
 *
 *     max  sum(beta target) - |w|^2 / 2,   w = sum(beta phi(x)),   lower <= beta <= upper,
 *
 * with sum(beta) = 0. Its primal is  min |w|^2 / 2 + sum(loss),  over f(x) = w.phi(x) + b. */
#ifndef WOLFE_THEORY_KKT_H
#define WOLFE_THEORY_KKT_H

#include <wolfe/svm.h>

enum { RESIDUAL_COUNT = WOLFE_COMPLEMENTARY_SLACKNESS + 1, FIGURE_COUNT = WOLFE_ROUNDING + 1 };

/* What a formulation asks of one variable. */
typedef struct dual_terms {
    double lower, upper, target;
} dual_terms;

/* One machine's variables. Several may share a row. */
typedef struct machine_view {
    int64_t count;
    int32_t *row;
    dual_terms *terms;
    double *beta;
    double *projection, bias; /* f = projection + bias; apart, so that a small w keeps its digits */
    double rounding;          /* as WOLFE_ROUNDING */
} machine_view;

static inline double decision_at(const machine_view *view, int64_t i) {
    return view->projection[i] + view->bias;
}

/* What the primal pays for this f: infinity for missing a hard constraint. */
static inline double loss_of(dual_terms terms, double f) {
    const double shortfall = terms.target - f;
    return shortfall == 0 ? 0 : shortfall * (shortfall > 0 ? terms.upper : terms.lower);
}

typedef struct findings {
    double figure[FIGURE_COUNT];
    int32_t row[RESIDUAL_COUNT]; /* where each residual is largest, or -1 */
} findings;

findings wolfe_examine(const machine_view *view);

/* What to add to b: the mean of target - f over the free variables or, if there are none, the
 * middle of what the others allow. */
double wolfe_bias_correction(const machine_view *view);

#endif
