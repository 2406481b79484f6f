/* The KKT conditions of the one dual that every formulation reduces to. A row has a multiplier
 * alpha on one side y = -1 or +1 or, in regression, on both; its coefficient is beta = sum(y
 * alpha).
 *
 *     max  sum(alpha (y target - toll)) - |w|^2 / 2,   w = sum(beta phi(x)),   0 <= alpha <= bound,
 *
 * with sum(beta) = total. The primal is over f(x) = w.phi(x) + b:
 *
 *     min  |w|^2 / 2 + sum(bound max(shortfall, 0)) + total b,   shortfall = y (target - f) - toll.
 *
 * A nu form has a budget for sum(alpha). The toll is then that constraint's multiplier: it leaves
 * the dual, and the primal gains budget times toll. */
#ifndef WOLFE_THEORY_KKT_H
#define WOLFE_THEORY_KKT_H

#include <math.h>
#include <stdbool.h>
#include <wolfe/svm.h>

enum {
    RESIDUAL_COUNT = WOLFE_COMPLEMENTARY_SLACKNESS + 1,
    FIGURE_COUNT = WOLFE_TUBE_EPSILON + 1,
    BOTH_SIDES = 0
};

/* A bound that went through a long sum, a division or 16 digits of text is still the bound. */
#define BOUND_PRECISION 1e-10

typedef struct viewed_row {
    int32_t number;
    int side; /* y, or BOTH_SIDES */
    double weight, target, beta;
    double projection; /* f - bias; apart, so that a small w keeps its digits */
} viewed_row;

/* One machine on its rows. */
typedef struct machine_view {
    int64_t count;
    viewed_row *rows; /* by rising number */
    double bias;

    double cost; /* the bound on alpha, for each unit of weight */
    double toll, total;
    double budget;   /* 0 if there is none */
    double unit;     /* of the residuals in f */
    double rounding; /* as WOLFE_ROUNDING */
} machine_view;

static inline double decision_at(const machine_view *view, const viewed_row *row) {
    return row->projection + view->bias;
}

static inline double shortfall_at(const machine_view *view, const viewed_row *row, int y) {
    return y * (row->target - view->bias - row->projection) - view->toll;
}

static inline double alpha_at(const viewed_row *row, int y) {
    return row->side == BOTH_SIDES && y * row->beta < 0 ? 0 : y * row->beta + 0.0; /* not -0 */
}

static inline double total_alpha(const machine_view *view) {
    double sum = 0;
    for (int64_t i = 0; i < view->count; i++)
        sum += fabs(view->rows[i].beta);
    return sum;
}

/* |w|^2. */
static inline double squared_norm_of(const machine_view *view) {
    double sum = 0;
    for (int64_t i = 0; i < view->count; i++)
        sum += view->rows[i].beta * view->rows[i].projection;
    return sum;
}

/* A row without weight is bound to 0 even by a hard margin. */
static inline double weighted_bound(double cost, double weight) {
    return weight > 0 ? cost * weight : 0;
}

typedef struct interval {
    double low, high;
} interval;

/* What could be added to the toll on one side, to leave no breach there. Short of the optimum it is
 * empty, by that side's KKT gap. */
interval wolfe_allowed_tolls(const machine_view *view, int y);

/* The same for b, over both sides. */
interval wolfe_allowed_biases(const machine_view *view);

/* Its middle, or its one finite end, or 0. */
double wolfe_middle(interval range);

typedef struct findings {
    double figure[FIGURE_COUNT];
    int32_t row[RESIDUAL_COUNT]; /* where each residual is largest, or -1 */
} findings;

/* All but WOLFE_TUBE_EPSILON. */
findings wolfe_examine(const machine_view *view);

/* For a classifier, what to add to b: the mean of y - f over the free rows or, if there are none,
 * the middle of what the others allow. */
double wolfe_bias_correction(const machine_view *view);

#endif
