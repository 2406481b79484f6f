/* One round of the two-level SMO: choose a working set, solve it, update the gradient. */
#include "solver/working_set.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "solver/block.h"

#include <math.h>

enum {
    SMALL_PROBLEM = 192,
    USUAL_FREE = 2048,
    MOST_FREE = 6000,
    LEAST_INTAKE = 16,
    MOST_INTAKE = 480
};
_Static_assert(MOST_FREE + 4 * (MOST_INTAKE + 1 + MAX_LANES) <= MAX_BLOCK, "a working set fits");

/* A block in double, and its Cholesky factor, with room to spare. */
enum { BYTES_PER_BLOCK_ENTRY = 24 };

/* Nanoseconds per variable, to survey and choose. */
static const double SCAN_COST = 5;

typedef struct candidate {
    double violation;
    int64_t variable;
} candidate;

/* The working set: a copy of some variables, each group padded with fixed ones. */
typedef struct working_set {
    dual_qp qp;
    int32_t *variable; /* where each came from; -1 for padding */
    int64_t taken;     /* violators among them */
} working_set;

/* Deals the variables not yet chosen into `hands` piles, and chooses from each the worst violator
 * on either side. This takes one pass and always finds the maximal violating pair; and it spreads
 * the choice, where the very worst violators would mostly be neighbours that one step cures. */
static int64_t choose_violators(const dual_qp *qp, const survey *kkt, int group, int64_t hands,
                                candidate *best, uint8_t *chosen) {
    static const double BARRIER[2] = {INFINITY, 0};
    const double top = kkt->top[group], bottom = kkt->bottom[group];
    const int64_t end = group_end(qp, group);
    for (int64_t hand = 0; hand < 2 * hands; hand++)
        best[hand] = (candidate){0, -1};
    for (int64_t first = group_start(qp, group); first < end; first += hands) {
        candidate *pile = best;
        for (int64_t i = first; i < smaller(first + hands, end); i++, pile += 2) {
            const double falling = qp->gradient[i] - bottom - BARRIER[can_fall(qp, i) & !chosen[i]];
            const double rising = top - qp->gradient[i] - BARRIER[can_rise(qp, i) & !chosen[i]];
            if (falling > pile[0].violation)
                pile[0] = (candidate){falling, i};
            if (rising > pile[1].violation)
                pile[1] = (candidate){rising, i};
        }
    }
    int64_t taken = 0;
    for (int64_t hand = 0; hand < 2 * hands; hand++) {
        if (best[hand].variable >= 0 && !chosen[best[hand].variable]) {
            chosen[best[hand].variable] = true;
            taken++;
        }
    }
    return taken;
}

static void copy_chosen(const dual_qp *qp, const uint8_t *chosen, working_set *set) {
    dual_qp *copy = &set->qp;
    int64_t k = 0;
    for (int group = 0; group < 2; group++) {
        copy->split = k;
        const int64_t first = k;
        for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
            set->variable[k] = (int32_t)i;
            k += chosen[i];
        }
        for (int64_t j = first; j < k; j++) {
            const int32_t i = set->variable[j];
            copy->row[j] = qp->row[i];
            copy->lower[j] = qp->lower[i];
            copy->upper[j] = qp->upper[i];
            copy->beta[j] = qp->beta[i];
            copy->gradient[j] = qp->gradient[i];
        }
        for (; k % MAX_LANES != 0; k++) {
            set->variable[k] = -1;
            copy->row[k] = copy->row[k - 1];
            copy->lower[k] = copy->upper[k] = copy->beta[k] = copy->gradient[k] = 0;
        }
    }
    copy->count = k;
}

/* How many free variables a working set may hold. Once SMO has met a block that it could not solve,
 * leaving some out is dearer than a large block, so the cache's budget is drawn on. */
static int64_t room_for_free(const solver_run *run) {
    const int64_t affordable = (int64_t)sqrt((double)run->kernel->budget / BYTES_PER_BLOCK_ENTRY);
    return run->stubborn_work > 0
               ? clamp(affordable - 2 * (int64_t)MOST_INTAKE, USUAL_FREE, MOST_FREE)
               : USUAL_FREE;
}

/* Marks the variables that stay from the last round, and returns how many. A problem that is not
 * much larger than its working set is taken whole. */
static int64_t keep_variables(const dual_qp *qp, const survey *kkt, bool all_free, bool all_wanted,
                              int64_t hands, uint8_t *chosen) {
    const bool whole = qp->count <= SMALL_PROBLEM ||
                       (qp->count <= USUAL_FREE &&
                        (all_wanted || 2 * qp->count <= 3 * (kkt->free_count + 2 * hands)));
    int64_t kept = 0;
    for (int64_t i = 0; i < qp->count; i++) {
        chosen[i] = whole | (is_free(qp, i) & (all_free | chosen[i]));
        kept += chosen[i];
    }
    return kept;
}

static wolfe_status choose(solver_run *run, const dual_qp *qp, const survey *kkt, uint8_t *chosen,
                           working_set *set) {
    const bool all_free = kkt->free_count <= room_for_free(run);
    /* Below the root of the count, a block costs less than the scan that chooses it. */
    const int64_t least = (int64_t)sqrt((double)qp->count);
    const int64_t most = clamp(qp->count / 16, LEAST_INTAKE, MOST_INTAKE);
    /* An odd number of piles falls out of step with classes that alternate. */
    run->intake = (all_free ? clamp(run->intake, least, most) : MOST_INTAKE) | 1;
    const int64_t kept =
        keep_variables(qp, kkt, all_free, run->kernel->is_whole, run->intake, chosen);
    const int64_t room = kept + 4 * (run->intake + MAX_LANES);
    candidate *best = SCRATCH(&run->memory, &run->candidates, candidate, 2 * run->intake);
    double *reals = SCRATCH(&run->memory, &run->block_variables, double, 5 * room);
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    int32_t *integers = (int32_t *)(reals + 4 * room);
    *set = (working_set){.qp = {.row = integers,
                                .lower = reals,
                                .upper = reals + room,
                                .beta = reals + 2 * room,
                                .gradient = reals + 3 * room},
                         .variable = integers + room};
    for (int group = 0; group < 2 && kept < qp->count; group++)
        set->taken += choose_violators(qp, kkt, group, run->intake, best, chosen);
    copy_chosen(qp, chosen, set);
    return WOLFE_OK;
}

/* Copies the working set's answer back, and lists the changes. Those that moved most are marked:
 * they are likely still on their way, and need each other to get there. */
static void take_back(solver_run *run, const working_set *set, const dual_qp *qp, uint8_t *restless,
                      change_list *changes) {
    double mean_move = 0;
    for (int64_t k = 0; k < set->qp.count; k++)
        if (set->variable[k] >= 0)
            mean_move += fabs(set->qp.beta[k] - qp->beta[set->variable[k]]) / (double)set->qp.count;
    int64_t entered = 0, marked = 0;
    for (int64_t k = 0; k < set->qp.count; k++) {
        const int32_t i = set->variable[k];
        if (i < 0)
            continue;
        const double move = set->qp.beta[k] - qp->beta[i];
        entered += move != 0 && !is_free(qp, i);
        restless[i] = 2 * fabs(move) > mean_move && marked < USUAL_FREE / 2;
        marked += restless[i];
        note_change(changes, qp->row[i], move);
        qp->beta[i] = set->qp.beta[k];
    }
    /* Take in more violators while many of them move, and fewer while few do. */
    if (4 * entered > set->taken)
        run->intake *= 2;
    else if (10 * entered < set->taken)
        run->intake = run->intake * 2 / 3;
}

/* The working set's own gradient comes from its block, so only the rest needs kernel values. */
static wolfe_status update_rest(solver_run *run, const working_set *set, const dual_qp *qp,
                                change_list changes) {
    double *gradient = SCRATCH(&run->memory, &run->gathered, double, 2 * qp->count);
    if (!gradient)
        return WOLFE_ERROR_MEMORY;
    int32_t *variable = (int32_t *)(gradient + qp->count), *row = variable + qp->count, next = 0;
    int64_t count = 0;
    for (int64_t k = 0; k <= set->qp.count; k++) {
        const int32_t member = k < set->qp.count ? set->variable[k] : (int32_t)qp->count;
        for (; next < member; next++, count++) {
            variable[count] = next;
            row[count] = qp->row[next];
            gradient[count] = qp->gradient[next];
        }
        if (member >= 0 && k < set->qp.count)
            qp->gradient[next++] = set->qp.gradient[k];
    }
    TRY(wolfe_apply_changes(run, run->precision, changes, (row_list){row, count}, gradient));
    for (int64_t j = 0; j < count; j++)
        qp->gradient[variable[j]] = gradient[j];
    return WOLFE_OK;
}

wolfe_status wolfe_solve_working_set(solver_run *run, const dual_qp *qp, const survey *kkt,
                                     double target, uint8_t *restless, bool *moved) {
    working_set set;
    change_list changes;
    bool bounded = false;
    TRY(choose(run, qp, kkt, restless, &set));
    /* Going much below the gap outside the working set would be wasted. */
    const double reduction = set.qp.count >= qp->count ? 0.01 : 0.2;
    TRY(wolfe_solve_block(run, &set.qp, kkt, maximum(reduction * kkt->gap, 0.8 * target),
                          &bounded));
    TRY(wolfe_changes_start(run, set.qp.count, &changes));
    take_back(run, &set, qp, restless, &changes);
    *moved = changes.count > 0;
    run->work += SCAN_COST * (double)qp->count;
    wolfe_count_travel(run, changes);
    if (bounded && 8 * set.qp.count > qp->count)
        return update_rest(run, &set, qp, changes);
    return wolfe_apply_changes(run, run->precision, changes, (row_list){qp->row, qp->count},
                               qp->gradient);
}
