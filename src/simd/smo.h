/* Second-order SMO on a block whose kernel rows are all at hand.
 *
 * A step moves t from beta[i] to beta[j], where i has the largest gradient among the variables that
 * can fall, and j, among those that can rise, gives the largest decrease of the objective:
 *
 *     (g[i] - g[j])^2 / (2 curvature)  at  t = (g[i] - g[j]) / curvature,
 *     curvature = K[i][i] + K[j][j] - 2 K[i][j].
 *
 * beta stays in double. The gradient is kept in the working precision, relative to its group's
 * level and in units of the entry gap, so that its digits are spent on the violations. */
#ifndef WOLFE_SIMD_SMO_H
#define WOLFE_SIMD_SMO_H

#include "base/arithmetic.h"
#include "simd/simd.h"
#include "simd/vector.h"

/* Added to the gradient of a variable that cannot move, to put it out of the running. */
static const real BARRED = (real)1e18;
static const double FARTHEST_GRADIENT = 1e12;
static const real LEAST_CURVATURE = BY_PRECISION(1e-30F, 1e-250);

typedef struct smo_state {
    real *gradient, *diagonal;
    real *cannot_fall, *cannot_rise; /* BARRED or 0 */
} smo_state;

typedef struct smo_pair {
    int i, j;
    real gap, score;
} smo_pair;

/* A key is a value with a variable's number in its lowest bits: one max finds both. */
INLINE vector key_of(vector value, bit_vector number) {
    return (vector)(((bit_vector)value & ~(real_bits)(MAX_BLOCK - 1)) | number);
}

INLINE int number_in(real key) {
    real_bits bits = 0;
    memcpy(&bits, &key, sizeof bits);
    return (int)(bits & (MAX_BLOCK - 1));
}

INLINE bit_vector numbers_from(int first) {
    bit_vector numbers;
    for (int lane = 0; lane < LANES; lane++)
        numbers[lane] = (real_bits)lane;
    return numbers + (real_bits)first;
}

INLINE vector *at(const real *values, int k) {
    return (vector *)(values + k);
}

INLINE void mark_bounds(const block_qp *qp, smo_state state, int k) {
    state.cannot_fall[k] = qp->beta[k] > qp->lower[k] ? 0 : BARRED;
    state.cannot_rise[k] = qp->beta[k] < qp->upper[k] ? 0 : BARRED;
}

/* Adds step (K[j] - K[i]) to the gradient of [first, end), and returns the next i there. */
INLINE int update_and_find_i(smo_state state, const real *row_i, const real *row_j, real step,
                             int first, int end) {
    vector best = broadcast(-2 * BARRED);
    bit_vector numbers = numbers_from(first);
    for (int k = first; k < end; k += LANES, numbers += (real_bits)LANES) {
        const vector gradient = *at(state.gradient, k) + step * (*at(row_j, k) - *at(row_i, k));
        *at(state.gradient, k) = gradient;
        best = vector_max(key_of(gradient - *at(state.cannot_fall, k), numbers), best);
    }
    return number_in(largest_lane(best));
}

INLINE smo_pair find_j(smo_state state, const real *row_i, int i, int first, int end) {
    const real top = state.gradient[i] - state.cannot_fall[i], diagonal = state.diagonal[i];
    vector best = {0}, gap = {0};
    bit_vector numbers = numbers_from(first);
    for (int k = first; k < end; k += LANES, numbers += (real_bits)LANES) {
        const vector violation = top - *at(state.gradient, k) - *at(state.cannot_rise, k);
        const vector curvature = vector_max(diagonal + *at(state.diagonal, k) - 2 * *at(row_i, k),
                                            broadcast(LEAST_CURVATURE));
        gap = vector_max(violation, gap);
        best = vector_max(key_of(rank_over_root(violation, curvature), numbers), best);
    }
    const real score = largest_lane(best);
    return (smo_pair){i, number_in(score), largest_lane(gap), score};
}

/* Takes the step, landing exactly on a bound that it reaches. Returns how far beta moved. */
INLINE double take_step(const block_qp *qp, smo_state state, int i, int j) {
    double *beta = qp->beta;
    const double violation = ((double)state.gradient[i] - state.gradient[j]) * qp->gap;
    const double curvature =
        (double)state.diagonal[i] + state.diagonal[j] - 2.0 * ((const real *)qp->kernel[i])[j];
    const double room_i = beta[i] - qp->lower[i], room_j = qp->upper[j] - beta[j];
    double step = minimum(room_i, room_j);
    if (violation < step * curvature)
        step = violation / curvature;
    /* Two rooms that differ only by rounding end together, or a speck of alpha would remain. */
    const bool reaches_i = step * (1 + 1e-14) >= room_i, reaches_j = step * (1 + 1e-14) >= room_j;
    if (!(violation > 0) ||
        (!reaches_i && !reaches_j && (beta[i] - step == beta[i] || beta[j] + step == beta[j])))
        return 0;
    beta[i] = reaches_i ? qp->lower[i] : beta[i] - step;
    beta[j] = reaches_j ? qp->upper[j] : beta[j] + step;
    mark_bounds(qp, state, i);
    mark_bounds(qp, state, j);
    return step;
}

static smo_state start_smo(const block_qp *qp) {
    const ptrdiff_t count = qp->group_start[2];
    real *memory = qp->workspace;
    const smo_state state = {memory, memory + count, memory + 2 * count, memory + 3 * count};
    for (int k = 0; k < count; k++) {
        const double relative = (qp->gradient[k] - qp->level[k >= qp->group_start[1]]) / qp->gap;
        state.gradient[k] = (real)maximum(minimum(relative, FARTHEST_GRADIENT), -FARTHEST_GRADIENT);
        state.diagonal[k] = ((const real *)qp->kernel[k])[k];
        mark_bounds(qp, state, k);
    }
    return state;
}

static int64_t solve_block(const block_qp *qp, bool *solved) {
    const smo_state state = start_smo(qp);
    smo_pair pair = {0};
    double step = 0;
    *solved = false;
    for (int64_t steps = 0; steps < qp->max_steps; steps++) {
        const real *row_i = qp->kernel[pair.i], *row_j = qp->kernel[pair.j];
        real gap = 0;
        pair.score = 0;
        for (int group = 0; group < 2; group++) {
            const int first = qp->group_start[group], end = qp->group_start[group + 1];
            if (first == end)
                continue;
            const int i =
                update_and_find_i(state, row_i, row_j, (real)(step / qp->gap), first, end);
            const smo_pair best = find_j(state, qp->kernel[i], i, first, end);
            gap = best.gap > gap ? best.gap : gap;
            pair = best.score > pair.score ? best : pair;
        }
        *solved = gap <= qp->stop_ratio;
        step = *solved || pair.score == 0 ? 0 : take_step(qp, state, pair.i, pair.j);
        if (step == 0)
            return steps;
    }
    return qp->max_steps;
}

#endif
