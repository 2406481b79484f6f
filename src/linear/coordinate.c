/* One variable at a time, in random order, each for the price of its non-zeros.
 *
 * A lone variable cannot keep its group's sum, so the objective gains an augmented Lagrangian's
 * penalty excess^2 / 2 - level excess, and each sweep ends by moving the level. */
#include "linear/coordinate.h"

#include "base/random.h"

#include <math.h>

/* The penalty's range, in units of the mean |x|^2. */
static const double LEAST_PENALTY = 0.02, MOST_PENALTY = 1e6;
/* A round ends when the gap has fallen to this share. */
static const double ROUND_GAIN = 0.1;
/* A variable is hot above this share of the gap, and keeps this much heat from step to step. */
static const double HOT = 0.1, COOLING = 0.5;
static const double SWEEP_COST = 200; /* nanoseconds, beside its steps */
enum { ROUND_SWEEPS = 10, LOOK_AHEAD = 4, CACHE_LINE = 64, LINES_AHEAD = 8 };

/* All that a step reads, in one place. */
typedef struct coordinate {
    int32_t variable, point;
    double beta, lower, upper, linear, squared_length;
    double heat; /* the size of its recent violations */
} coordinate;

typedef struct descent {
    linear_run *run;
    double penalty[2], level[2], last_excess[2];
    coordinate *active;
    int64_t count;
    survey seen; /* by the latest sweep */
    uint64_t random;
    double work; /* modelled nanoseconds */
} descent;

/* About how far making up a group's excess would move a gradient. */
static double strain(const linear_run *run, int group) {
    return fabs(run->excess[group]) * run->mean_square;
}

/* Whether a variable is at a bound, and neither another variable nor the excess calls it away. */
static bool is_settled(const descent *method, int group, const coordinate *one, double gradient) {
    const bool may_rise = one->beta<one->upper, may_fall = one->beta> one->lower;
    if (!method->run->settings->shrinking || (may_rise && may_fall))
        return false;
    const double level = method->level[group], margin = strain(method->run, group);
    return !(may_rise && gradient - margin <= maximum(method->seen.top[group], level)) &&
           !(may_fall && gradient + margin >= minimum(method->seen.bottom[group], level));
}

static void start_round(descent *method) {
    const linear_run *run = method->run;
    const dual_qp *qp = &run->qp;
    method->seen = run->kkt;
    method->count = 0;
    for (int64_t i = 0; i < qp->count; i++) {
        const int32_t point = run->point[i];
        coordinate *one = &method->active[method->count];
        *one = (coordinate){(int32_t)i,
                            point,
                            qp->beta[i],
                            qp->lower[i],
                            qp->upper[i],
                            run->linear[i] + bias_term(run, point),
                            squared_length(run, point),
                            0};
        method->count += !is_settled(method, group_of(qp, i), one, qp->gradient[i]);
    }
}

static void swap(coordinate *a, coordinate *b) {
    const coordinate held = *a;
    *a = *b;
    *b = held;
}

static void shuffle(descent *method, int64_t count) {
    for (int64_t k = 1; k < count; k++) {
        const uint64_t other = (next_random(&method->random) >> 32) * (uint64_t)(k + 1) >> 32;
        swap(&method->active[k], &method->active[other]);
    }
    method->work += step_cost(&method->run->placed->in[WOLFE_DOUBLE]) * (double)(count + 1);
}

static void prefetch(const descent *method, int64_t k) {
    const points *placed = method->run->placed;
    const int64_t *offsets = placed->in[WOLFE_DOUBLE].offsets;
    if (k + LOOK_AHEAD >= method->count)
        return;
    if (offsets)
        __builtin_prefetch(offsets + method->active[k + LOOK_AHEAD].point);
    const matrix_row row = point_of(placed, method->active[k].point);
    const int64_t per_line = CACHE_LINE / sizeof(double);
    for (int64_t entry = 0; entry < smaller(row.count, LINES_AHEAD * per_line); entry += per_line) {
        __builtin_prefetch((const double *)row.values + entry);
        if (offsets)
            __builtin_prefetch(row.indices + entry);
    }
}

static double gradient_of(const linear_run *run, const coordinate *one) {
    const selection point = points_at(run, &one->point, 1);
    double product = 0;
    run->loops->linear->dot_points(&point, run->w, &product);
    return product + one->linear;
}

/* Moves a variable to its minimum, and returns by how much it was in violation. */
static double step(const descent *method, coordinate *one, double gradient) {
    linear_run *run = method->run;
    const int group = group_of(&run->qp, one->variable);
    const double penalty = method->penalty[group], curvature = one->squared_length + penalty;
    const double pull = gradient - method->level[group] + penalty * run->excess[group];
    const double beta = clip(one->beta - pull / curvature, one->lower, one->upper);
    const double change = beta - one->beta, violation = fabs(change) * curvature;
    if (change != 0) {
        const selection point = points_at(run, &one->point, 1);
        run->loops->linear->add_points(&point, &change, run->w);
        run->excess[group] += change;
        run->qp.beta[one->variable] = one->beta = beta;
    }
    one->heat = maximum(violation, COOLING * one->heat);
    return violation;
}

/* A few nearly parallel points may converge far more slowly than the rest. They get extra sweeps,
 * for at most the price of a full one. */
static void sweep_the_hottest(descent *method) {
    const double threshold = HOT * method->seen.gap;
    int64_t count = 0;
    for (int64_t k = 0; k < method->count; k++)
        if (method->active[k].heat > threshold)
            swap(&method->active[k], &method->active[count++]);
    double worst = INFINITY;
    for (int64_t left = method->count; 2 * count < method->count && left > 0 && worst > threshold;
         left -= count) {
        shuffle(method, count);
        worst = 0;
        for (coordinate *one = method->active; one < method->active + count; one++)
            worst = maximum(step(method, one, gradient_of(method->run, one)), worst);
    }
}

/* An excess that will not fall means that few variables are near the level, which must go faster.
 * Returns the strain, or 0 if no active variable can ease it. */
static double move_level(descent *method, int group) {
    const linear_run *run = method->run;
    const double excess = run->excess[group], last = method->last_excess[group];
    const double top = method->seen.top[group], bottom = method->seen.bottom[group];
    if (isinf(excess > 0 ? top : bottom))
        return 0;
    const bool stuck = excess * last > square(last) / 2;
    method->level[group] -= method->penalty[group] * excess;
    method->penalty[group] =
        clip(method->penalty[group] * (stuck ? 2 : 0.5), LEAST_PENALTY * run->mean_square,
             MOST_PENALTY * run->mean_square);
    method->last_excess[group] = excess;
    return strain(run, group);
}

static void sweep(descent *method) {
    const linear_run *run = method->run;
    survey seen = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}, 0, 0};
    int64_t kept = 0;
    shuffle(method, method->count);
    for (int64_t k = 0; k < method->count; k++) {
        prefetch(method, k + LOOK_AHEAD);
        coordinate one = method->active[k];
        const int group = group_of(&run->qp, one.variable);
        const double gradient = gradient_of(run, &one);
        if (is_settled(method, group, &one, gradient))
            continue;
        seen.top[group] = maximum(one.beta > one.lower ? gradient : -INFINITY, seen.top[group]);
        seen.bottom[group] =
            minimum(one.beta < one.upper ? gradient : INFINITY, seen.bottom[group]);
        step(method, &one, gradient);
        method->active[kept++] = one;
    }
    method->count = kept;
    method->seen = seen;
    for (int group = 0; group < 2; group++) {
        const double gap = maximum(seen.top[group] - seen.bottom[group], 0);
        method->seen.gap = maximum(gap + move_level(method, group), method->seen.gap);
    }
}

/* Sweeps until the active variables are much nearer the optimum, or the rest may have been left out
 * for too long. */
static void run_round(descent *method, double budget) {
    linear_run *run = method->run;
    const double gap = maximum(ROUND_GAIN * run->kkt.gap, run->target);
    const double full_sweep = step_cost(&run->placed->in[WOLFE_DOUBLE]) * (double)run->qp.count;
    const double limit = minimum(method->work + ROUND_SWEEPS * full_sweep, budget);
    start_round(method);
    while (method->seen.gap > gap && method->work < limit && wolfe_linear_may_step(run)) {
        sweep_the_hottest(method);
        sweep(method);
        method->work += SWEEP_COST;
    }
    wolfe_linear_verify(run);
    method->work += full_sweep / 2;
}

wolfe_status wolfe_coordinate_descent(linear_run *run, double budget) {
    const double penalty = LEAST_PENALTY * run->mean_square;
    descent method = {.run = run,
                      .penalty = {penalty, penalty},
                      .level = {wolfe_middle_level(&run->kkt, 0), wolfe_middle_level(&run->kkt, 1)},
                      .active = NEW(&run->memory, coordinate, run->qp.count)};
    if (!method.active)
        return WOLFE_ERROR_MEMORY;
    while (goes_on(run) && method.work < minimum(budget, general_cost(run))) {
        run_round(&method, minimum(budget, general_cost(run)));
    }
    wolfe_deallocate(&run->memory, method.active);
    return WOLFE_OK;
}
