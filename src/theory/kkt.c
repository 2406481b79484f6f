/* Measuring the KKT conditions. With shortfall = target - f, beta is optimal when
 *
 *     shortfall <= 0 where beta can rise,    shortfall >= 0 where beta can fall.
 *
 * A breach that calls for a larger |beta| is a constraint missed by a row that may have no slack:
 * primal feasibility. One that calls for a smaller |beta| is a multiplier on a constraint that does
 * not bind: complementary slackness. */
#include "theory/kkt.h"

#include "base/arithmetic.h"

#include <math.h>
#include <stdbool.h>

/* A bound that went through a division or 16 digits of text is still the bound. */
static const double NEARLY = 1 - 1e-13;

static bool can_rise(const machine_view *view, int64_t i) {
    return view->beta[i] < NEARLY * view->terms[i].upper;
}

static bool can_fall(const machine_view *view, int64_t i) {
    return view->beta[i] > NEARLY * view->terms[i].lower;
}

static double shortfall_at(const machine_view *view, int64_t i) {
    return view->terms[i].target - decision_at(view, i);
}

/* The additions to b that would leave no breach. It is empty, by the KKT gap, short of optimum. */
typedef struct interval {
    double low, high;
} interval;

static interval allowed_corrections(const machine_view *view) {
    interval allowed = {-INFINITY, INFINITY};
    for (int64_t i = 0; i < view->count; i++) {
        if (can_rise(view, i))
            allowed.low = maximum(allowed.low, shortfall_at(view, i));
        if (can_fall(view, i))
            allowed.high = minimum(allowed.high, shortfall_at(view, i));
    }
    return allowed;
}

static void note(findings *found, wolfe_figure residual, double size, int32_t row) {
    if (size > found->figure[residual]) {
        found->figure[residual] = size;
        found->row[residual] = row;
    }
}

static void find_residuals(const machine_view *view, findings *found) {
    double sum = 0, largest = 0;
    for (int64_t i = 0; i < view->count; i++) {
        const double beta = view->beta[i], shortfall = shortfall_at(view, i);
        if (shortfall > 0 ? can_rise(view, i) : can_fall(view, i)) {
            const bool toward_zero = shortfall > 0 ? beta < 0 : beta > 0;
            note(found, toward_zero ? WOLFE_COMPLEMENTARY_SLACKNESS : WOLFE_PRIMAL_FEASIBILITY,
                 fabs(shortfall), view->row[i]);
        }
        note(found, WOLFE_DUAL_FEASIBILITY,
             maximum(view->terms[i].lower - beta, beta - view->terms[i].upper), view->row[i]);
        sum += beta;
        largest = maximum(largest, fabs(beta));
    }
    if (largest > 0) {
        found->figure[WOLFE_STATIONARITY] = fabs(sum) / largest;
        found->figure[WOLFE_DUAL_FEASIBILITY] /= largest;
    }
}

/* A missed hard constraint shows in the residuals, and is left out of the primal objective. */
static void find_objectives(const machine_view *view, findings *found) {
    double squared_norm = 0, reward = 0, losses = 0;
    for (int64_t i = 0; i < view->count; i++) {
        const dual_terms terms = view->terms[i];
        squared_norm += view->beta[i] * view->projection[i];
        reward += view->beta[i] * terms.target;
        if (isfinite(terms.upper - terms.lower))
            losses += loss_of(terms, decision_at(view, i));
    }
    found->figure[WOLFE_PRIMAL_OBJECTIVE] = squared_norm / 2 + losses;
    found->figure[WOLFE_DUAL_OBJECTIVE] = reward - squared_norm / 2;
    found->figure[WOLFE_DUALITY_GAP] = squared_norm + losses - reward;
}

findings wolfe_examine(const machine_view *view) {
    findings found = {.figure[WOLFE_ROUNDING] = view->rounding, .row = {-1, -1, -1, -1}};
    find_residuals(view, &found);
    find_objectives(view, &found);
    const interval allowed = allowed_corrections(view);
    found.figure[WOLFE_KKT_GAP] = maximum(allowed.low - allowed.high, 0);
    return found;
}

double wolfe_bias_correction(const machine_view *view) {
    double sum = 0, count = 0;
    for (int64_t i = 0; i < view->count; i++) {
        if (can_rise(view, i) && can_fall(view, i)) {
            sum += shortfall_at(view, i);
            count++;
        }
    }
    if (count > 0)
        return sum / count;
    const interval allowed = allowed_corrections(view);
    if (isfinite(allowed.low) && isfinite(allowed.high))
        return (allowed.low + allowed.high) / 2;
    return isfinite(allowed.low) ? allowed.low : allowed.high;
}
