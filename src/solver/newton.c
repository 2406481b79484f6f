/* An active-set method, which on two convex hulls is Wolfe's nearest-point algorithm.
 *
 * Only the variables of a basis move. Each step goes toward their joint minimum,
 *
 *     H direction + level = -gradient,   with direction summing to 0 over each group,
 *
 * and a variable that meets its bound on the way leaves the basis. At the minimum, the worst
 * violators join it. H is K plus a constant within each group, which changes nothing along such
 * directions and makes H definite wherever K is on them; a trace on the diagonal then turns a flat
 * direction into a long step that a bound cuts short. The step's length comes from K itself, so the
 * objective falls whatever the rounding in H. */
#include "solver/newton.h"

#include "base/arithmetic.h"
#include "solver/cholesky.h"

#include <math.h>
#include <string.h>

static const double DIAGONAL_TRACE = 1e-14;
static const double POLL_WORK = 1e7;
enum { MOST_IDLE_CYCLES = 8 };

typedef struct newton {
    const dual_qp *set;
    void *const *kernel;
    const simd_loops *loops;
    double group_constant;

    cholesky factor; /* of H over the basis; its size is the basis's */
    int32_t *basis;
    uint8_t *in_basis;
    double *indicator[2];       /* inverse(L) times each group's vector of ones */
    double *direction, *change; /* by position in the basis; K direction, by variable */
    void **basis_rows;
    double work;
} newton;

static void join(newton *state, int32_t i) {
    const int64_t size = state->factor.size;
    const double *kernel = state->kernel[i];
    double *row = state->direction;
    state->basis[size] = i;
    for (int64_t k = 0; k <= size; k++) {
        const bool same_group = group_of(state->set, state->basis[k]) == group_of(state->set, i);
        row[k] = kernel[state->basis[k]] + (same_group ? state->group_constant : 0);
    }
    const double trace = DIAGONAL_TRACE * (fabs(kernel[i]) + state->group_constant);
    row[size] += trace;
    wolfe_cholesky_append(&state->factor, row, trace);
    state->in_basis[i] = true;
    state->work += 0.15 * square((double)size);
}

static void leave(newton *state, int64_t position) {
    const int64_t after = state->factor.size - 1 - position;
    state->in_basis[state->basis[position]] = false;
    memmove(state->basis + position, state->basis + position + 1, (size_t)after * sizeof(int32_t));
    wolfe_cholesky_remove(&state->factor, position);
    state->work += square((double)after);
}

/* Each group's mean of `values` over the basis, where they are listed by position. */
static void group_means(const newton *state, const double *values, double means[2]) {
    double counts[2] = {0};
    means[0] = means[1] = 0;
    for (int64_t k = 0; k < state->factor.size; k++) {
        const int group = group_of(state->set, state->basis[k]);
        means[group] += values[k];
        counts[group]++;
    }
    for (int group = 0; group < 2; group++)
        means[group] /= counts[group]; /* NaN for a group with no basic variable */
}

static void remove_group_means(const newton *state, double *values) {
    double means[2];
    group_means(state, values, means);
    for (int64_t k = 0; k < state->factor.size; k++)
        values[k] -= means[group_of(state->set, state->basis[k])];
}

/* Lets in the worst violators of the basis's level: more at a time as the basis grows. */
static void admit_violators(newton *state, const survey *kkt) {
    const dual_qp *set = state->set;
    double level[2], *violation = state->change, least = 0;
    for (int64_t k = 0; k < state->factor.size; k++)
        state->direction[k] = set->gradient[state->basis[k]];
    group_means(state, state->direction, level);
    for (int64_t i = 0; i < set->count; i++) {
        const int group = group_of(set, i);
        const double middle = (kkt->top[group] + kkt->bottom[group]) / 2;
        const double excess = set->gradient[i] - (isnan(level[group]) ? middle : level[group]);
        const bool movable = excess > 0 ? can_fall(set, i) : can_rise(set, i);
        violation[i] = movable && !state->in_basis[i] && isfinite(excess) ? fabs(excess) : 0;
    }
    for (int64_t left = 1 + state->factor.size / 16; left > 0; left--) {
        int32_t worst = 0;
        for (int32_t i = 1; i < set->count; i++)
            worst = violation[i] > violation[worst] ? i : worst;
        least = maximum(least, violation[worst] / 4);
        if (violation[worst] <= least)
            return;
        violation[worst] = 0;
        join(state, worst);
        state->work += (double)set->count;
    }
}

static void subtract_projection(const newton *state, const double *onto, double *x) {
    const int64_t size = state->factor.size;
    const double length = state->loops->dot(onto, onto, size);
    if (length > 0)
        state->loops->add_multiple(-state->loops->dot(onto, x, size) / length, onto, x, size);
}

/* direction = -inverse(L') P inverse(L) gradient, where P projects the indicators away. */
static void find_direction(newton *state) {
    const dual_qp *set = state->set;
    const int64_t size = state->factor.size;
    double *direction = state->direction;
    for (int64_t k = 0; k < size; k++)
        direction[k] = -set->gradient[state->basis[k]];
    remove_group_means(state, direction);
    wolfe_cholesky_forward(&state->factor, direction);
    for (int group = 0; group < (set->split < set->count ? 2 : 1); group++) {
        double *indicator = state->indicator[group];
        for (int64_t k = 0; k < size; k++)
            indicator[k] = group_of(set, state->basis[k]) == group;
        wolfe_cholesky_forward(&state->factor, indicator);
        if (group == 1)
            subtract_projection(state, state->indicator[0], indicator);
        subtract_projection(state, indicator, direction);
    }
    wolfe_cholesky_backward(&state->factor, direction);
    remove_group_means(state, direction); /* the sums must hold to rounding, however poor H is */
    state->work += 0.5 * square((double)size) + 30 * (double)size;
}

/* How far the direction can be followed, and the position of the variable that stops it, or -1. */
static double room_along(const newton *state, int64_t *blocker) {
    const dual_qp *set = state->set;
    double room = INFINITY;
    *blocker = -1;
    for (int64_t k = 0; k < state->factor.size; k++) {
        const int32_t i = state->basis[k];
        const double speed = state->direction[k];
        const double distance = (speed > 0 ? set->upper[i] : set->lower[i]) - set->beta[i];
        if (speed != 0 && distance / speed < room) {
            room = distance / speed;
            *blocker = k;
        }
    }
    return room;
}

/* The minimum along the direction, at most `room` away. Leaves K direction in state->change. */
static double line_search(newton *state, double room) {
    const dual_qp *set = state->set;
    const int64_t size = state->factor.size;
    double *centred = state->indicator[0], slope = 0, curvature = 0;
    for (int64_t k = 0; k < size; k++) {
        state->basis_rows[k] = state->kernel[state->basis[k]];
        centred[k] = set->gradient[state->basis[k]];
    }
    remove_group_means(state, centred);
    memset(state->change, 0, (size_t)set->count * sizeof *state->change);
    state->loops->combine_rows(state->basis_rows, state->direction, size, 0, set->count,
                               state->change);
    for (int64_t k = 0; k < size; k++) {
        slope += state->direction[k] * centred[k];
        curvature += state->direction[k] * state->change[state->basis[k]];
    }
    state->work += 0.25 * (double)((size + 4) * set->count);
    if (!(slope < 0) || !isfinite(curvature))
        return 0;
    return -slope < room * curvature ? -slope / curvature : room;
}

/* Takes one step, and returns whether a bound cut it short. */
static bool step(newton *state) {
    const dual_qp *set = state->set;
    find_direction(state);
    int64_t blocker = -1;
    const double room = room_along(state, &blocker);
    if (blocker < 0)
        return false;
    const double length = room > 0 ? line_search(state, room) : 0;
    if (length > 0) {
        for (int64_t k = 0; k < state->factor.size; k++) {
            const int32_t i = state->basis[k];
            const double beta = set->beta[i] + length * state->direction[k];
            set->beta[i] = minimum(maximum(beta, set->lower[i]), set->upper[i]);
        }
        state->loops->add_multiple(length, state->change, set->gradient, set->count);
    }
    if (length < room)
        return false;
    const int32_t i = state->basis[blocker];
    set->beta[i] = state->direction[blocker] > 0 ? set->upper[i] : set->lower[i];
    leave(state, blocker);
    return true;
}

static bool iterate(solver_run *run, newton *state, double target, double budget) {
    double next_poll = POLL_WORK;
    bool blocked = false;
    for (int idle = 0; idle < MOST_IDLE_CYCLES && state->work < budget; run->iterations++) {
        if (state->work > next_poll) {
            wolfe_poll_alone(run);
            next_poll += POLL_WORK;
        }
        if (run->outcome != WOLFE_OK || run->iterations >= run->settings->max_iterations)
            break;
        if (!blocked) {
            const survey kkt = wolfe_survey(state->set);
            if (kkt.gap <= target)
                return true;
            const int64_t size = state->factor.size;
            admit_violators(state, &kkt);
            idle = state->factor.size == size ? idle + 1 : 0;
            state->work += 5 * (double)state->set->count;
        }
        blocked = step(state);
    }
    return false;
}

wolfe_status wolfe_newton_steps(solver_run *run, const dual_qp *set, void *const *kernel,
                                double target, double budget, bool *solved) {
    const int64_t count = set->count;
    const simd_loops *loops = run->kernel->engine.simd->loops[WOLFE_DOUBLE];
    arena memory = {0};
    newton state = {.set = set,
                    .kernel = kernel,
                    .loops = loops,
                    .group_constant = DBL_MIN / DIAGONAL_TRACE,
                    .factor = {loops, 0, NEW(&memory, double, count *(count + 1) / 2),
                               NEW(&memory, double, 2 * count)},
                    .basis = NEW(&memory, int32_t, count),
                    .in_basis = NEW_ZEROS(&memory, uint8_t, count),
                    .indicator = {NEW(&memory, double, count), NEW(&memory, double, count)},
                    .direction = NEW(&memory, double, count),
                    .change = NEW(&memory, double, count),
                    .basis_rows = NEW(&memory, void *, count)};
    const bool failed = memory.failed;
    if (!failed) {
        for (int64_t i = 0; i < count; i++)
            state.group_constant += fabs(((const double *)kernel[i])[i]) / (double)count;
        *solved = iterate(run, &state, target, budget);
        run->work += state.work;
    }
    wolfe_arena_release(&memory);
    return failed ? WOLFE_ERROR_MEMORY : WOLFE_OK;
}
