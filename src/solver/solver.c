/* The solver's outer loop: descend in float, then audit in double, until the true gap holds. If
 * float proves too coarse to make headway, the run goes on in double. */
#include "solver/solver.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "solver/audit.h"
#include "solver/descent.h"

#include <math.h>

/* Descent aims a little below the tolerance, so that one audit is usually enough. */
static const double AIM = 0.9;
/* Float gives way when it errs by this share of the gap that it set out to close. */
static const double TOLERABLE_DRIFT = 0.05;
/* Float weights hold bounds within this factor of 1. */
static const double FLOAT_WEIGHT_RANGE = 1e12;
/* Within this factor of double's rounding, steps follow that more than the gradient. */
static const double NOISY_GAP = 1000;
enum { FLOAT_AUDITS = 6, FRUITLESS_AUDITS = 4, FIRST_INTAKE = 64 };

/* The best that any audit has seen. */
typedef struct headway {
    double gap, objective;
    int audits, fruitless;
} headway;

wolfe_status wolfe_qp_allocate(arena *owner, int64_t count, team *ranks, dual_qp *qp) {
    *qp = (dual_qp){count,
                    count,
                    NEW(owner, int32_t, count),
                    NEW(owner, double, count),
                    NEW(owner, double, count),
                    NEW(owner, double, count),
                    NEW(owner, double, count),
                    ranks};
    return owner->failed ? WOLFE_ERROR_MEMORY : WOLFE_OK;
}

static wolfe_scalar first_precision(const dual_qp *qp, const kernel_cache *kernel) {
    double widest = 0;
    for (int64_t i = 0; i < qp->count; i++)
        widest = maximum(qp->upper[i] - qp->lower[i], widest);
    widest = team_maximum(qp->ranks, widest);
    const bool in_range = widest <= FLOAT_WEIGHT_RANGE && widest >= 1 / FLOAT_WEIGHT_RANGE;
    return kernel->placed->float_is_safe && in_range ? WOLFE_FLOAT : WOLFE_DOUBLE;
}

/* Turns `linear` into the gradient at the starting beta. */
static wolfe_status catch_up(solver_run *run, const dual_qp *qp, const known_product *known) {
    change_list changes;
    TRY(wolfe_changes_start(run, qp->count, &changes));
    for (int64_t i = 0; i < qp->count; i++) {
        const double change = qp->beta[i] - known->beta[i];
        qp->gradient[i] += known->product[i];
        if (fabs(change) >
            4 * DBL_EPSILON * fabs(qp->beta[i])) /* more than a rescaling's rounding */
            note_change(&changes, qp->row[i], change);
    }
    run->squared_travel = known->noise;
    wolfe_count_travel(run, changes);
    return wolfe_apply_changes(run, run->precision, changes, (row_list){qp->row, qp->count},
                               qp->gradient);
}

/* What an audited gradient shows, in its own units. */
typedef struct stock {
    double gap;
    double rounding; /* how far another sum in double is likely to be from it */
    bool holds;      /* the gap is within the tolerance, by more than that */
} stock;

/* A random walk over the terms of a gradient, with |K(i, j)|^2 <= 4 magnitude[i] magnitude[j]. */
static double likely_rounding(const kernel_cache *kernel, const dual_qp *qp, const double *linear) {
    double largest = 0, sum = 0, offset = 0;
    for (int64_t i = 0; i < qp->count; i++) {
        const double magnitude = kernel->placed->magnitude[kernel->point_of.at[qp->row[i]]];
        largest = maximum(magnitude, largest);
        offset = maximum(fabs(linear[i]), offset);
        sum += qp->beta[i] * magnitude * qp->beta[i];
    }
    sum = team_sum(qp->ranks, sum);
    largest = team_maximum(qp->ranks, largest);
    offset = team_maximum(qp->ranks, offset);
    return unit_roundoff(WOLFE_DOUBLE) * (8 * sqrt(sum) * sqrt(largest) + 4 * offset);
}

/* Reads the solution off the gradient. */
static stock take_stock(solver_run *run, const dual_qp *qp, const double *linear,
                        solution *result) {
    const solver_settings *settings = run->settings;
    const survey kkt = wolfe_survey(qp);
    *result = (solution){.outcome = run->outcome,
                         .level = {wolfe_middle_level(&kkt, 0), wolfe_middle_level(&kkt, 1)},
                         .iterations = run->iterations};
    for (int64_t i = 0; i < qp->count; i++)
        result->objective += qp->beta[i] * (qp->gradient[i] + linear[i]) / 2;
    result->objective = team_sum(qp->ranks, result->objective);
    const double unit = settings->gap_unit ? settings->gap_unit(settings->unit_context, result) : 1;
    result->gap = kkt.gap > 0 ? kkt.gap / unit : 0;
    run->tolerance = settings->tolerance * unit;
    const double rounding = likely_rounding(run->kernel, qp, linear);
    const double excess = maximum(kkt.top[0] - kkt.bottom[0], kkt.top[1] - kkt.bottom[1]);
    return (stock){kkt.gap, rounding, excess + rounding <= run->tolerance};
}

/* Judges an audit that did not end the run, and gives up on float if it is to blame. */
static void weigh_headway(solver_run *run, stock now, double objective, bool drifted,
                          headway *best) {
    /* The gap may sit on a plateau while the objective falls, unless that is rounding too. */
    const bool noisy = now.rounding > run->tolerance && now.gap < NOISY_GAP * now.rounding;
    const bool gained = now.gap < 0.9 * best->gap ||
                        (!noisy && objective + 1e-12 * fabs(objective) < best->objective);
    best->gap = minimum(now.gap, best->gap);
    best->objective = minimum(objective, best->objective);
    if (run->precision == WOLFE_DOUBLE) {
        best->fruitless += !gained;
    } else if (!gained || drifted || ++best->audits == FLOAT_AUDITS) {
        run->precision = WOLFE_DOUBLE;
        best->objective = INFINITY;
    }
}

static wolfe_status converge(solver_run *run, const dual_qp *qp, const double *linear,
                             double *error, solution *result) {
    /* A long descent is audited at intervals that double, from a few times the cost of an audit. */
    const double count = (double)team_count(qp->ranks, qp->count);
    double allowance = 2e6 + 8 * value_cost(run->kernel, WOLFE_DOUBLE) * square(count);
    stock now = take_stock(run, qp, linear, result);
    double drift = 0;
    for (headway best = {now.gap, INFINITY, 0, 0}; best.fruitless < FRUITLESS_AUDITS;) {
        const double entry_gap = now.gap, work_limit = run->work + allowance;
        const double target = maximum(AIM * run->tolerance - now.rounding, now.rounding / 4);
        TRY(wolfe_descend(run, qp, target, work_limit));
        allowance *= run->work >= work_limit ? 2 : 1;
        wolfe_charge_travel(run, qp, error);
        const bool trusted = run->settings->trusts_float && run->precision == WOLFE_FLOAT &&
                             run->work < work_limit && !wolfe_lost_in_rounding(run, run->tolerance);
        if (!trusted && !run->abandoned)
            TRY(wolfe_audit(run, qp, linear, drift > 10 * run->tolerance, error, &drift));
        if (run->abandoned) {
            *result =
                (solution){run->outcome, NAN, NAN, {run->level[0], run->level[1]}, run->iterations};
            return WOLFE_OK;
        }
        now = take_stock(run, qp, linear, result);
        if (now.holds)
            result->outcome = WOLFE_OK;
        if (now.holds || run->outcome != WOLFE_OK)
            return WOLFE_OK;
        if (now.rounding > run->tolerance && now.gap < 4 * now.rounding)
            break;
        weigh_headway(run, now, result->objective, !(drift <= TOLERABLE_DRIFT * entry_gap), &best);
    }
    result->outcome = WOLFE_STALLED;
    return WOLFE_OK;
}

static wolfe_status solve(solver_run *run, const dual_qp *qp, known_product *known,
                          solution *result) {
    double *linear = NEW(&run->memory, double, qp->count);
    const int64_t rows = run->kernel->point_of.count;
    if (qp->count > rows)
        run->place_of_row = NEW(&run->memory, int32_t, rows);
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t row = 0; run->place_of_row && row < rows; row++)
        run->place_of_row[row] = -1;
    for (int64_t i = 0; i < qp->count; i++)
        linear[i] = qp->gradient[i];
    TRY(wolfe_fill_cache(run));
    TRY(catch_up(run, qp, known));
    TRY(converge(run, qp, linear, known->error, result));
    for (int64_t i = 0; i < qp->count; i++) {
        known->beta[i] = run->abandoned ? 0 : qp->beta[i];
        known->product[i] = run->abandoned ? 0 : qp->gradient[i] - linear[i];
    }
    known->noise = run->squared_travel;
    return WOLFE_OK;
}

wolfe_status wolfe_solve(const dual_qp *qp, known_product *known, kernel_cache *kernel,
                         const solver_settings *settings, solution *result) {
    solver_run run = {.kernel = kernel,
                      .settings = settings,
                      .precision =
                          settings->all_in_double ? WOLFE_DOUBLE : first_precision(qp, kernel),
                      .intake = FIRST_INTAKE};
    const wolfe_status status = solve(&run, qp, known, result);
    wolfe_arena_release(&run.memory);
    return status;
}
