/* The proximal point method on the dual, which is the augmented Lagrangian method on the primal.
 *
 * A stage adds sum((beta - centre)^2 / (2 rate range)) to the dual objective, where the centre is
 * the last stage's beta and range = upper - lower. A primal vector v and the levels then give
 *
 *     beta = clip(centre - rate range (x.v + linear - level)),
 *
 * and the stage is solved when v = X'beta and each group has its sum. Those residuals are the
 * gradient of a convex, piecewise quadratic function of v and the levels, which Newton's method
 * minimises in a few steps. No free variable then violates by more than 1 / rate, and the rate
 * grows from stage to stage. */
#include "linear/primal.h"

#include "base/status.h"
#include "linear/hessian.h"

#include <math.h>
#include <string.h>

/* Of the rate, from stage to stage. */
static const double GROWTH = 5;
/* The first stage's rate range |x|^2, at most. */
static const double FIRST_STIFFNESS = 100;
/* A line search ends when the slope has fallen to this share. */
static const double FLAT_ENOUGH = 0.1;
static const double LONGEST_STEP = 1e6;
enum { MOST_STEPS = 2000, MOST_TRIALS = 60, MOST_DISAPPOINTMENTS = 3 };

typedef struct newton {
    linear_run *run;
    hessian system;
    double rate;
    double margin; /* a variable at a bound sits a stage out if its gradient is this safe */
    double *primal, *residual, *direction; /* v, then the two levels */
    int64_t steps;

    /* The stage's variables. */
    clipped_line line;
    int32_t *variable, *point;
    double *centre;

    /* Scratch space, for changes to beta that w has yet to follow. */
    int32_t *moved;
    double *moved_by;
} newton;

static wolfe_status open_newton(newton *method, linear_run *run) {
    arena *memory = &run->memory;
    const int64_t room = round_up(run->qp.count, MAX_LANES), size = run->dimension + 2;
    *method = (newton){.run = run,
                       .margin = INFINITY,
                       .primal = NEW(memory, double, size),
                       .residual = NEW(memory, double, size),
                       .direction = NEW(memory, double, size),
                       .line = {0, NEW(memory, double, room), NEW(memory, double, room),
                                NEW(memory, double, room), NEW(memory, double, room)},
                       .variable = NEW(memory, int32_t, room),
                       .point = NEW(memory, int32_t, room),
                       .centre = NEW(memory, double, room),
                       .moved = NEW(memory, int32_t, room),
                       .moved_by = NEW(memory, double, room)};
    TRY(wolfe_hessian_open(&method->system, run));
    memcpy(method->primal, run->w, (size_t)run->dimension * sizeof(double));
    for (int group = 0; group < 2; group++)
        method->primal[run->dimension + group] = wolfe_middle_level(&run->kkt, group);
    method->rate = minimum(1 / run->kkt.gap, FIRST_STIFFNESS / run->typical_square / run->widest);
    return WOLFE_OK;
}

/* Moves along the line, and has beta, w and the Hessian follow. Returns whether every variable that
 * moved was free all the way. */
static bool follow_line(newton *method, double s, bool hessian_is_clear) {
    linear_run *run = method->run;
    const clipped_line line = method->line;
    int64_t count = 0;
    for (int64_t k = 0; k < line.count; k++) {
        const double lower = line.lower[k], upper = line.upper[k], start = line.unclipped[k];
        const double end = line.unclipped[k] = start - s * ((upper - lower) * line.pull[k]);
        method->moved[count] = (int32_t)k;
        count += (maximum(start, end) > lower) & (minimum(start, end) < upper);
    }
    bool smooth = true;
    if (!is_leader(run->qp.ranks)) { /* so that the sums over the ranks count them once */
        memset(run->w, 0, (size_t)run->dimension * sizeof *run->w);
        run->excess[0] = run->excess[1] = 0;
    }
    for (int64_t m = 0; m < count; m++) {
        const int32_t k = method->moved[m], i = method->variable[k];
        const bool was_free = is_free(&run->qp, i) & !hessian_is_clear;
        const double beta = clip(line.unclipped[k], line.lower[k], line.upper[k]);
        method->moved[m] = method->point[k];
        method->moved_by[m] = beta - run->qp.beta[i];
        run->excess[group_of(&run->qp, i)] += method->moved_by[m];
        run->qp.beta[i] = beta;
        if (is_free(&run->qp, i) != was_free)
            wolfe_hessian_change(&method->system, i, was_free ? -1 : 1);
        smooth &= was_free & is_free(&run->qp, i);
    }
    const selection movers = points_at(run, method->moved, count);
    run->loops->linear->add_points(&movers, method->moved_by, run->w);
    wolfe_team_reduce(run->qp.ranks, REDUCE_SUM, run->w, run->dimension, 1);
    wolfe_team_reduce(run->qp.ranks, REDUCE_SUM, run->excess, 2, 1);
    return !team_any(run->qp.ranks, !smooth);
}

static void start_stage(newton *method) {
    const linear_run *run = method->run;
    const dual_qp *qp = &run->qp;
    clipped_line *line = &method->line;
    int64_t count = 0;
    for (int64_t i = 0; i < qp->count; i++) {
        const double pull = qp->gradient[i] - method->primal[run->dimension + group_of(qp, i)];
        method->variable[count] = (int32_t)i;
        line->pull[count] = pull;
        count += (can_rise(qp, i) & (pull < method->margin)) |
                 (can_fall(qp, i) & (pull > -method->margin));
    }
    for (int64_t k = 0; k < count; k++) {
        const int32_t i = method->variable[k];
        method->point[k] = run->point[i];
        method->centre[k] = line->unclipped[k] = qp->beta[i];
        line->lower[k] = qp->lower[i];
        line->upper[k] = qp->upper[i];
    }
    line->count = count;
    for (int64_t k = count; k % MAX_LANES != 0; k++)
        line->unclipped[k] = line->lower[k] = line->upper[k] = line->pull[k] = 0;
    wolfe_hessian_clear(&method->system);
    follow_line(method, method->rate, true);
}

static double common_dot(const linear_run *run, const double *a, const double *b, int64_t count) {
    return leaders_value(run->qp.ranks, run->loops->dot(a, b, count));
}

/* Returns about how far the residuals may put a gradient from that of a feasible beta. */
static double find_residual(const newton *method) {
    const linear_run *run = method->run;
    double *residual = method->residual;
    for (int64_t k = 0; k < run->dimension; k++)
        residual[k] = run->w[k] - method->primal[k];
    residual[run->dimension] = -run->excess[0];
    residual[run->dimension + 1] = -run->excess[1];
    /* An excess shows in w and, if the bounds are tight, in the level that would remove it. */
    const double leverage = run->largest_square + 1 / (method->rate * run->widest);
    return sqrt(common_dot(run, residual, residual, run->dimension) * run->largest_square) +
           (fabs(run->excess[0]) + fabs(run->excess[1])) * leverage;
}

/* The slope along the direction rises from -descent, and is piecewise linear. Newton's method finds
 * its root, within a bracket. */
static double search_line(const newton *method, double descent) {
    const linear_run *run = method->run;
    const double length = common_dot(run, method->direction, method->direction, run->dimension);
    double low = 0, high = LONGEST_STEP, s = 1;
    for (int trial = 0; trial < MOST_TRIALS; trial++) {
        enum { RESISTANCE, DERIVATIVE, SUMS };
        double sums[SUMS] = {0};
        sums[RESISTANCE] =
            run->loops->linear->resistance(&method->line, s * method->rate, &sums[DERIVATIVE]);
        wolfe_team_reduce(run->qp.ranks, REDUCE_SUM, sums, SUMS, 1);
        const double slope = s * length - descent + sums[RESISTANCE];
        if (fabs(slope) <= FLAT_ENOUGH * descent)
            return s;
        *(slope < 0 ? &low : &high) = s;
        s -= slope / (length + method->rate * sums[DERIVATIVE]);
        if (!(s > low && s < high))
            s = low > 0 ? sqrt(low * high) : high / 8;
    }
    return low;
}

/* Returns whether the step stayed on one quadratic piece, and so reached its minimum. */
static bool take_step(newton *method, double descent) {
    const linear_run *run = method->run;
    const clipped_line *line = &method->line;
    wolfe_linear_multiply(run, points_at(run, method->point, line->count), method->direction,
                          line->pull);
    const double *level = method->direction + run->dimension;
    for (int64_t k = 0; k < line->count; k++)
        line->pull[k] -= method->variable[k] < run->qp.split ? level[0] : level[1];
    const double s = search_line(method, descent);
    run->loops->add_multiple(s, method->direction, method->primal, run->dimension + 2);
    return follow_line(method, s * method->rate, false);
}

/* Returns false if it could not. After two steps to a minimum, what is left is rounding error. */
static bool solve_stage(newton *method, double accuracy) {
    linear_run *run = method->run;
    const int64_t size = run->dimension + 2;
    for (int quiet_steps = 0; quiet_steps < 2;) {
        const double error = find_residual(method);
        if (error <= accuracy)
            return true;
        if (!isfinite(error) || ++method->steps > MOST_STEPS || !wolfe_linear_may_step(run))
            return false;
        memcpy(method->direction, method->residual, (size_t)size * sizeof(double));
        wolfe_hessian_solve(&method->system, method->rate, method->direction);
        const double descent = common_dot(run, method->residual, method->direction, size);
        if (!wolfe_linear_agree(run) || !(descent > 0 && isfinite(descent)))
            return false;
        quiet_steps = take_step(method, descent) ? quiet_steps + 1 : 0;
    }
    return true;
}

/* Finds the gradient at v. The next stage is unlikely to move it further than this one did. */
static void end_stage(newton *method, const double *old_level) {
    linear_run *run = method->run;
    double *old = method->moved_by, move = 0;
    memcpy(old, run->qp.gradient, (size_t)run->qp.count * sizeof *old);
    wolfe_linear_estimate(run, method->primal);
    for (int group = 0; group < 2; group++) {
        const double rise = method->primal[run->dimension + group] - old_level[group];
        for (int64_t i = group_start(&run->qp, group); i < group_end(&run->qp, group); i++)
            move = maximum(fabs(run->qp.gradient[i] - old[i] - rise), move);
    }
    if (run->settings->shrinking)
        method->margin = maximum(team_maximum(run->qp.ranks, move) / 4, run->kkt.gap / 2);
}

/* In mid-stage, X'beta may be far from v. */
static void undo_stage(const newton *method) {
    for (int64_t k = 0; k < method->line.count; k++)
        method->run->qp.beta[method->variable[k]] = method->centre[k];
    wolfe_linear_verify(method->run);
}

wolfe_status wolfe_primal_newton(linear_run *run) {
    newton method;
    TRY(open_newton(&method, run));
    const double *level = method.primal + run->dimension;
    for (int disappointments = 0;;) {
        const double old_level[2] = {level[0], level[1]};
        const double next_gap = maximum(run->target, run->kkt.gap / GROWTH);
        start_stage(&method);
        if (++method.steps > MOST_STEPS ||
            !solve_stage(&method, disappointments > 0 ? 0 : next_gap / 2)) {
            undo_stage(&method);
            return WOLFE_OK;
        }
        end_stage(&method, old_level);
        if (!is_solved(run)) {
            /* A gap above 2 / rate is that of a variable that sat the stage out. */
            method.rate *= run->kkt.gap * method.rate <= 2.5 ? GROWTH : 1;
            continue;
        }
        wolfe_linear_verify(run);
        if (is_solved(run) || ++disappointments == MOST_DISAPPOINTMENTS)
            return WOLFE_OK;
        wolfe_linear_estimate(run, method.primal);
    }
}
