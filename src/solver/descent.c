/* Rounds of working sets, with shrinking.
 *
 * Shrinking is recursion: the variables still in play form a smaller problem of the same kind. When
 * that has been solved well enough, one product brings the others' gradient up to date, at the cost
 * of one kernel row for each variable that moved, however many times it did. */
#include "solver/descent.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "solver/snapshot.h"
#include "solver/working_set.h"

#include <math.h>

enum { LEAST_TO_SHRINK = 256, LIKELY_ENTRANTS = 500 };
static const double MOST_ACTIVE_SHARE = 0.8, SHRUNK_REDUCTION = 1e-3, WORK_PER_LOOK = 10;

/* A variable at a bound is settled when its gradient is this far on the safe side of the level. */
typedef struct settled_band {
    double low[2], high[2];
} settled_band;

/* Half the gap reaches the worst violators. A gap far above the margin comes from a few of them,
 * and says little of how far the rest will move. */
static settled_band band_of(const solver_run *run, const survey *kkt) {
    const double unit = run->tolerance / run->settings->tolerance;
    const double reach = minimum(kkt->gap / 2, unit / 2 + kkt->gap / 10);
    settled_band band;
    for (int group = 0; group < 2; group++) {
        const double top = kkt->top[group], bottom = kkt->bottom[group];
        band.low[group] = isfinite(top + bottom) ? (top + bottom) / 2 - reach : INFINITY;
        band.high[group] = isfinite(top + bottom) ? (top + bottom) / 2 + reach : -INFINITY;
    }
    return band;
}

static inline bool in_play(const dual_qp *qp, const settled_band *band, int64_t i) {
    const int group = group_of(qp, i);
    return (can_fall(qp, i) & (qp->gradient[i] >= band->low[group])) |
           (can_rise(qp, i) & (qp->gradient[i] <= band->high[group]));
}

static int64_t count_in_play(const dual_qp *qp, const settled_band *band) {
    int64_t count = 0;
    for (int64_t i = 0; i < qp->count; i++)
        count += in_play(qp, band, i);
    return count;
}

/* The two sides of a shrink, and where each variable came from. */
typedef struct partition {
    dual_qp active;
    int32_t *active_origin, *settled_origin, *settled_row;
    double *settled_gradient;
    int64_t settled_count;
} partition;

static wolfe_status divide(const dual_qp *qp, const settled_band *band, int64_t active_count,
                           arena *memory, partition *parts) {
    const int64_t settled_count = qp->count - active_count;
    *parts = (partition){.active_origin = NEW(memory, int32_t, active_count + 1),
                         .settled_origin = NEW(memory, int32_t, settled_count + 1),
                         .settled_row = NEW(memory, int32_t, settled_count),
                         .settled_gradient = NEW(memory, double, settled_count),
                         .settled_count = settled_count};
    TRY(wolfe_qp_allocate(memory, active_count, qp->ranks, &parts->active));
    for (int64_t i = 0, active = 0; i < qp->count; i++) {
        parts->active_origin[active] = parts->settled_origin[i - active] = (int32_t)i;
        active += in_play(qp, band, i);
    }
    dual_qp *active = &parts->active;
    active->split = 0;
    for (int64_t k = 0; k < active_count; k++) {
        const int32_t i = parts->active_origin[k];
        active->split += i < qp->split;
        active->row[k] = qp->row[i];
        active->lower[k] = qp->lower[i];
        active->upper[k] = qp->upper[i];
        active->beta[k] = qp->beta[i];
        active->gradient[k] = qp->gradient[i];
    }
    for (int64_t k = 0; k < settled_count; k++) {
        parts->settled_row[k] = qp->row[parts->settled_origin[k]];
        parts->settled_gradient[k] = qp->gradient[parts->settled_origin[k]];
    }
    return WOLFE_OK;
}

static wolfe_status reunite(solver_run *run, const dual_qp *qp, const partition *parts) {
    const dual_qp *active = &parts->active;
    change_list changes;
    TRY(wolfe_changes_start(run, active->count, &changes));
    for (int64_t k = 0; k < active->count; k++) {
        const int32_t i = parts->active_origin[k];
        note_change(&changes, qp->row[i], active->beta[k] - qp->beta[i]);
        qp->beta[i] = active->beta[k];
        qp->gradient[i] = active->gradient[k];
    }
    TRY(wolfe_apply_changes(run, run->precision, changes,
                            (row_list){parts->settled_row, parts->settled_count},
                            parts->settled_gradient));
    for (int64_t k = 0; k < parts->settled_count; k++)
        qp->gradient[parts->settled_origin[k]] = parts->settled_gradient[k];
    return WOLFE_OK;
}

static wolfe_status descend_tier(solver_run *run, const tier *part, double target,
                                 double work_limit);

/* The recursion is shallow: each level has at most a fixed share of the one above. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static wolfe_status descend_shrunk(solver_run *run, const dual_qp *qp, const survey *kkt,
                                   int64_t own_active, int64_t active_count, double target,
                                   double work_limit) {
    const settled_band band = band_of(run, kkt);
    /* The settled variables are looked at again before the rest is polished in vain: when the gap
     * has fallen far, or the work has grown to several times the cost of that look. */
    const double look = value_cost(run->kernel, run->precision) *
                        (double)(kkt->count - active_count) *
                        (double)smaller(active_count, kkt->free_count + LIKELY_ENTRANTS);
    arena memory = {0};
    partition parts;
    wolfe_status status = divide(qp, &band, own_active, &memory, &parts);
    const tier inner = {&parts.active, parts.active_origin, run->innermost};
    if (status == WOLFE_OK)
        status = descend_tier(run, &inner, maximum(target, SHRUNK_REDUCTION * kkt->gap),
                              minimum(work_limit, run->work + WORK_PER_LOOK * look));
    if (status == WOLFE_OK)
        status = reunite(run, qp, &parts);
    wolfe_arena_release(&memory);
    return status;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static wolfe_status descend(solver_run *run, const dual_qp *qp, double target, double work_limit,
                            uint8_t *restless) {
    for (bool moved = true; moved && !run->abandoned;) {
        const survey kkt = wolfe_survey(qp);
        if (kkt.gap <= target || !isfinite(kkt.gap) || run->work >= work_limit ||
            wolfe_lost_in_rounding(run, kkt.gap))
            break;
        for (int group = 0; group < 2; group++)
            run->level[group] = wolfe_middle_level(&kkt, group);
        if (!wolfe_may_continue(run, kkt.gap))
            break;
        TRY(wolfe_offer_snapshot(run));

        const settled_band band = band_of(run, &kkt);
        const bool may_shrink = run->settings->shrinking && kkt.count > LEAST_TO_SHRINK;
        const int64_t own_active = may_shrink ? count_in_play(qp, &band) : 0;
        const int64_t active_count = may_shrink ? team_count(qp->ranks, own_active) : kkt.count;
        if ((double)active_count <= MOST_ACTIVE_SHARE * (double)kkt.count) {
            const int64_t before = run->iterations;
            TRY(descend_shrunk(run, qp, &kkt, own_active, active_count, target, work_limit));
            moved = run->iterations > before;
        } else {
            TRY(wolfe_solve_working_set(run, qp, &kkt, target, restless, &moved));
        }
    }
    return WOLFE_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static wolfe_status descend_tier(solver_run *run, const tier *part, double target,
                                 double work_limit) {
    uint8_t *restless = NEW_ZEROS(&run->memory, uint8_t, part->qp->count);
    if (!restless)
        return WOLFE_ERROR_MEMORY;
    run->innermost = part;
    const wolfe_status status = descend(run, part->qp, target, work_limit, restless);
    run->innermost = part->outer;
    wolfe_deallocate(&run->memory, restless);
    return status;
}

wolfe_status wolfe_descend(solver_run *run, const dual_qp *qp, double target, double work_limit) {
    return descend_tier(run, &(tier){.qp = qp}, target, work_limit);
}
