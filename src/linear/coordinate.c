/* One variable at a time, in random order, each for the price of its non-zeros.
 *
 * A lone variable cannot keep its group's sum, so the objective gains an augmented Lagrangian's
 * penalty excess^2 / 2 - level excess, and each sweep ends by moving the level. */
#include "linear/coordinate.h"

#include "base/random.h"
#include "linear/round.h"

#include <math.h>

/* The least penalty as a share of a typical |x|^2, and the most as a multiple of the least. */
static const double LEAST_PENALTY = 0.02, PENALTY_RANGE = 1e8;
/* A round ends when the gap has fallen to this share. */
static const double ROUND_GAIN = 0.1;
/* A variable is hot above this share of the gap, and keeps this much heat from step to step. */
static const double HOT = 0.1, COOLING = 0.5;
static const double SWEEP_COST = 200; /* nanoseconds, beside its steps */
static const double BLOCK_VALUE_COST = 0.5;
enum { ROUND_SWEEPS = 10 }; /* the most that a round may cost, in sweeps over all variables */
enum { PLAIN_SWEEPS = 16, SWEEPS_PER_PUSH = 2 }; /* an easy problem needs no momentum */
enum { PLACE_AHEAD = 12, ENTRIES_AHEAD = 6, W_AHEAD = 2 };
enum { DOUBLES_PER_LINE = 8, MOST_PREFETCHED = 128, CACHED_FEATURES = 1 << 17 };

typedef struct descent {
    linear_run *run;
    double least_penalty, penalty[2], level[2], last_excess[2];
    coordinate *active;
    int64_t count;
    survey seen; /* by the latest sweep */
    uint64_t random;
    double work; /* modelled nanoseconds */

    /* By variable: beta just before the latest push, and just after it. */
    double *before_push, *after_push;
    int64_t sweeps;
    int64_t streak; /* pushes since the last start from rest; -1 before the first */
} descent;

/* About how far making up a group's excess would move a gradient. */
static double strain(const descent *method, int group) {
    const linear_run *run = method->run;
    return fabs(run->excess[group]) * maximum(run->typical_square, method->penalty[group]);
}

/* Whether a variable is at a bound, and neither another variable nor the excess calls it away. */
static bool is_settled(const descent *method, int group, const coordinate *one, double gradient) {
    const bool may_fall = one->beta > one->lower;
    const bool may_rise = one->beta < one->upper;
    if (!method->run->settings->shrinking || (may_rise && may_fall))
        return false;
    const double level = method->level[group], margin = strain(method, group);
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

/* Readies the first `count` for a sweep, and counts its work. */
static void shuffle(descent *method, int64_t count) {
    for (int64_t k = 1; k < count; k++) {
        const uint64_t other = (next_random(&method->random) >> 32) * (uint64_t)(k + 1) >> 32;
        swap(&method->active[k], &method->active[other]);
    }
    method->work += step_cost(method->run) * (double)(count + 1);
}

/* A step reads a point's place, its entries, and then their features of w. Each read is likely to
 * miss the cache, so each is asked for some steps before the next. GCC drops a call
 * that only prefetches, unless it is inlined. */
__attribute__((always_inline)) static inline void prefetch(const descent *method, int64_t k) {
    const linear_run *run = method->run;
    const int64_t *offsets = run->placed->in[WOLFE_DOUBLE].offsets;
    if (k + PLACE_AHEAD >= method->count)
        return;
    const matrix_row later = point_of(run->placed, method->active[k + ENTRIES_AHEAD].point);
    const int64_t count = smaller(later.count, MOST_PREFETCHED);
    for (int64_t entry = 0; entry < count; entry += DOUBLES_PER_LINE)
        __builtin_prefetch((const double *)later.values + entry);
    if (!offsets)
        return;
    __builtin_prefetch(offsets + method->active[k + PLACE_AHEAD].point);
    for (int64_t entry = 0; entry < count; entry += DOUBLES_PER_LINE)
        __builtin_prefetch(later.indices + entry);
    const matrix_row next = point_of(run->placed, method->active[k + W_AHEAD].point);
    for (int64_t entry = 0; run->dimension > CACHED_FEATURES && entry < next.count; entry++)
        __builtin_prefetch(run->w + next.indices[entry]);
}

static double gradient_of(const linear_run *run, const coordinate *one) {
    const selection point = points_at(run, &one->point, 1);
    double product = 0;
    run->loops->linear->dot_points(&point, run->w, &product);
    return product + one->linear;
}

static inline void move_to(linear_run *run, coordinate *one, double beta) {
    const double change = beta - one->beta;
    if (change == 0)
        return;
    const selection point = points_at(run, &one->point, 1);
    run->loops->linear->add_points(&point, &change, run->w);
    run->excess[group_of(&run->qp, one->variable)] += change;
    run->qp.beta[one->variable] = one->beta = beta;
}

/* Moves a variable to its minimum, and returns by how much it was in violation. */
static double step(const descent *method, coordinate *one, double gradient) {
    linear_run *run = method->run;
    const int group = group_of(&run->qp, one->variable);
    const double penalty = method->penalty[group], curvature = one->squared_length + penalty;
    const double pull = gradient - method->level[group] + penalty * run->excess[group];
    const double beta = clip(one->beta - pull / curvature, one->lower, one->upper);
    const double violation = fabs(beta - one->beta) * curvature;
    move_to(run, one, beta);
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
    method->penalty[group] = clip(method->penalty[group] * (stuck ? 2 : 0.5), method->least_penalty,
                                  PENALTY_RANGE * method->least_penalty);
    method->last_excess[group] = excess;
    return strain(method, group);
}

static void sweep(descent *method) {
    const linear_run *run = method->run;
    survey seen = {{-INFINITY, -INFINITY}, .bottom = {INFINITY, INFINITY}};
    int64_t kept = 0;
    shuffle(method, method->count);
    for (int64_t k = 0; k < method->count; k++) {
        prefetch(method, k);
        coordinate one = method->active[k];
        const int group = group_of(&run->qp, one.variable);
        const double gradient = run->qp.gradient[one.variable] = gradient_of(run, &one);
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

/* Nesterov's momentum, with a few sweeps as its step: beta goes on the way that it has been going.
 * It starts again from rest when the sweeps have turned against that way. */
static void push(descent *method) {
    coordinate *const end = method->active + method->count;
    double agreement = 0;
    for (const coordinate *one = method->active; one < end; one++)
        agreement += (one->beta - method->before_push[one->variable]) *
                     (one->beta - method->after_push[one->variable]);
    method->streak = agreement > 0 ? method->streak + 1 : 0;
    const double momentum = (double)method->streak / (double)(method->streak + 3);
    for (coordinate *one = method->active; one < end; one++) {
        const double stride = one->beta - method->before_push[one->variable];
        method->before_push[one->variable] = one->beta;
        move_to(method->run, one, clip(one->beta + momentum * stride, one->lower, one->upper));
        method->after_push[one->variable] = one->beta;
    }
    method->work += dot_cost(method->run) * (double)method->count;
}

static void sweep_to(descent *method, double gap, double work_limit) {
    while (method->seen.gap > gap && method->work < work_limit &&
           wolfe_linear_may_step(method->run)) {
        if (++method->sweeps > PLAIN_SWEEPS && method->sweeps % SWEEPS_PER_PUSH == 0)
            push(method);
        sweep_the_hottest(method);
        sweep(method);
        method->work += SWEEP_COST;
    }
}

static wolfe_status sweep_on_leader(descent *method, hosted_round *round, double gap,
                                    double work_limit) {
    linear_run *run = method->run;
    coordinate *own = method->active;
    TRY(wolfe_host_round(round, run, own, method->count));
    if (is_leader(run->qp.ranks)) {
        method->run = &round->alone;
        method->active = round->active.items;
        method->count = round->active.count;
        sweep_to(method, gap, work_limit);
        method->run = run;
        method->active = own;
    }
    wolfe_end_hosted_round(round, run);
    method->work = leaders_value(run->qp.ranks, method->work);
    wolfe_team_broadcast(run->qp.ranks, method->level, sizeof method->level, LEADER);
    return WOLFE_OK;
}

/* Sweeps until the active variables are much nearer the optimum, or the rest may have been left out
 * for too long. */
static wolfe_status run_round(descent *method, hosted_round *round, double budget) {
    linear_run *run = method->run;
    const double gap = maximum(ROUND_GAIN * run->kkt.gap, run->target);
    const double full_sweep = step_cost(run) * run->count;
    const double limit = minimum(method->work + ROUND_SWEEPS * full_sweep, budget);
    start_round(method);
    if (run->qp.ranks)
        TRY(sweep_on_leader(method, round, gap, limit));
    else
        sweep_to(method, gap, limit);
    wolfe_linear_verify(run);
    method->work += full_sweep / 2;
    return WOLFE_OK;
}

/* A problem that needs many sweeps is hard for the general solver too, and each of its steps reads
 * a kernel value for every free variable. */
static double work_worth_doing(const linear_run *run, double budget) {
    const double dearness = BLOCK_VALUE_COST * (double)run->kkt.free_count / step_cost(run);
    return minimum(budget, general_cost(run) * maximum(dearness, 1));
}

wolfe_status wolfe_coordinate_descent(linear_run *run, double budget) {
    /* Under tight bounds even the largest excess is small, yet must carry the level far. */
    const double penalty =
        maximum(LEAST_PENALTY * run->typical_square, run->kkt.gap / (run->widest * run->count) / 4);
    const int64_t swept = is_leader(run->qp.ranks) ? (int64_t)run->count : 0;
    descent method = {.run = run,
                      .least_penalty = penalty,
                      .penalty = {penalty, penalty},
                      .level = {wolfe_middle_level(&run->kkt, 0), wolfe_middle_level(&run->kkt, 1)},
                      .active = NEW(&run->memory, coordinate, run->qp.count),
                      .before_push = NEW_ZEROS(&run->memory, double, swept),
                      .after_push = NEW_ZEROS(&run->memory, double, swept),
                      .streak = -1};
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    hosted_round round = {0};
    wolfe_status status = WOLFE_OK;
    while (status == WOLFE_OK && goes_on(run) && method.work < work_worth_doing(run, budget))
        status = run_round(&method, &round, work_worth_doing(run, budget));
    wolfe_guest_room_close(&round.room);
    wolfe_deallocate(&run->memory, method.active);
    wolfe_deallocate(&run->memory, method.before_push);
    wolfe_deallocate(&run->memory, method.after_push);
    return status;
}
