/* Measuring the KKT conditions. The alphas are optimal when
 *
 *     shortfall <= 0 where alpha can rise,    shortfall >= 0 where alpha can fall.
 *
 * A breach of the first is a constraint missed by a row that may have no slack: primal feasibility.
 * One of the second is a multiplier on a constraint that does not bind: complementary slackness. */
#include "theory/kkt.h"

#include "base/arithmetic.h"

#include <math.h>

static bool has_side(const viewed_row *row, int y) {
    return row->side != -y;
}

static bool can_rise(const machine_view *view, const viewed_row *row, int y) {
    return alpha_at(row, y) < (1 - BOUND_PRECISION) * weighted_bound(view->cost, row->weight);
}

static bool can_fall(const viewed_row *row, int y) {
    return alpha_at(row, y) > 0;
}

interval wolfe_allowed_tolls(const machine_view *view, int y) {
    interval allowed = {-INFINITY, INFINITY};
    for (const viewed_row *row = view->rows; row < view->rows + view->count; row++) {
        if (has_side(row, y) && can_rise(view, row, y))
            allowed.low = maximum(allowed.low, shortfall_at(view, row, y));
        if (has_side(row, y) && can_fall(row, y))
            allowed.high = minimum(allowed.high, shortfall_at(view, row, y));
    }
    return allowed;
}

interval wolfe_allowed_biases(const machine_view *view) {
    const interval negative = wolfe_allowed_tolls(view, -1),
                   positive = wolfe_allowed_tolls(view, 1);
    return (interval){maximum(positive.low, -negative.high), minimum(positive.high, -negative.low)};
}

double wolfe_middle(interval range) {
    if (isfinite(range.low) && isfinite(range.high))
        return (range.low + range.high) / 2;
    return isfinite(range.low) ? range.low : isfinite(range.high) ? range.high : 0;
}

static double gap_of(interval allowed) {
    return maximum(allowed.low - allowed.high, 0);
}

/* With a budget, b and the toll together give each side a level of its own. */
static double kkt_gap(const machine_view *view) {
    if (view->budget == 0)
        return gap_of(wolfe_allowed_biases(view));
    return maximum(gap_of(wolfe_allowed_tolls(view, -1)), gap_of(wolfe_allowed_tolls(view, 1)));
}

static void note(findings *found, wolfe_figure residual, double size, int32_t row) {
    if (size > found->figure[residual]) {
        found->figure[residual] = size;
        found->row[residual] = row;
    }
}

static void examine_side(const machine_view *view, const viewed_row *row, int y, double largest,
                         findings *found) {
    const double shortfall = shortfall_at(view, row, y) / view->unit, alpha = alpha_at(row, y);
    if (can_rise(view, row, y))
        note(found, WOLFE_PRIMAL_FEASIBILITY, shortfall, row->number);
    if (can_fall(row, y))
        note(found, WOLFE_COMPLEMENTARY_SLACKNESS, -shortfall, row->number);
    if (alpha != 0)
        note(found, WOLFE_DUAL_FEASIBILITY,
             alpha < 0 ? -alpha / largest : 1 - weighted_bound(view->cost, row->weight) / alpha,
             row->number);
}

static void find_residuals(const machine_view *view, findings *found) {
    const viewed_row *end = view->rows + view->count;
    const double spent = total_alpha(view);
    double sum = 0, largest = 0;
    for (const viewed_row *row = view->rows; row < end; row++) {
        sum += row->beta;
        largest = maximum(largest, fabs(row->beta));
    }
    for (const viewed_row *row = view->rows; row < end; row++)
        for (int y = -1; y <= 1; y += 2)
            if (has_side(row, y))
                examine_side(view, row, y, largest, found);
    if (sum != view->total)
        note(found, WOLFE_STATIONARITY, largest > 0 ? fabs(sum - view->total) / largest : 1, -1);
    if (view->budget > 0 && spent > view->budget)
        note(found, WOLFE_DUAL_FEASIBILITY, 1 - view->budget / spent, -1);
}

/* A missed hard constraint shows in the residuals, and is left out of the primal objective. */
static void find_objectives(const machine_view *view, findings *found) {
    const double fixed_toll = view->budget > 0 ? 0 : view->toll;
    const double squared_norm = squared_norm_of(view);
    double reward = 0;
    double charges = view->total * view->bias + view->budget * view->toll;
    for (const viewed_row *row = view->rows; row < view->rows + view->count; row++) {
        for (int y = -1; y <= 1; y += 2) {
            if (!has_side(row, y))
                continue;
            reward += alpha_at(row, y) * (y * row->target - fixed_toll);
            if (isfinite(view->cost))
                charges += view->cost * row->weight * maximum(shortfall_at(view, row, y), 0);
        }
    }
    found->figure[WOLFE_PRIMAL_OBJECTIVE] = squared_norm / 2 + charges;
    found->figure[WOLFE_DUAL_OBJECTIVE] = reward - squared_norm / 2;
    found->figure[WOLFE_DUALITY_GAP] = squared_norm + charges - reward;
}

findings wolfe_examine(const machine_view *view) {
    findings found = {.figure = {[WOLFE_KKT_GAP] = kkt_gap(view) / view->unit,
                                 [WOLFE_ROUNDING] = view->rounding,
                                 [WOLFE_ALPHA_BOUND] = view->cost},
                      .row = {-1, -1, -1, -1}};
    find_residuals(view, &found);
    find_objectives(view, &found);
    return found;
}

double wolfe_bias_correction(const machine_view *view) {
    double sum = 0, count = 0;
    for (const viewed_row *row = view->rows; row < view->rows + view->count; row++) {
        if (can_rise(view, row, row->side) && can_fall(row, row->side)) {
            sum += row->side * shortfall_at(view, row, row->side);
            count++;
        }
    }
    return count > 0 ? sum / count : wolfe_middle(wolfe_allowed_biases(view));
}
