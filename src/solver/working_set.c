/* One round of the two-level SMO: choose a working set, solve it, update the gradient.
 *
 * Each rank chooses among its own variables, and all get the whole set. */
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
/* A pile gives a violator to each side of each group, and each rank may add a pile. */
_Static_assert(MOST_FREE + 4 * (MOST_INTAKE + 1 + MAX_LANES) <= MAX_BLOCK &&
                   USUAL_FREE + 4 * (MOST_INTAKE + 1 + MAX_LANES + MOST_RANKS) <= MAX_BLOCK,
               "a working set fits");

enum { LEFT_OUT, KEPT, TAKEN_IN };

/* A block in double, and its Cholesky factor, with room to spare. */
enum { BYTES_PER_BLOCK_ENTRY = 24 };

/* Nanoseconds per variable, to survey and choose. */
static const double SCAN_COST = 5;

typedef struct candidate {
    double violation;
    int64_t variable;
} candidate;

/* A chosen variable, as it travels. */
typedef struct entrant {
    double lower, upper, beta, gradient;
    int32_t row;
    int16_t group, choice;
} entrant;

/* The working set: a copy of some variables, each group padded with fixed ones. */
typedef struct working_set {
    dual_qp qp;
    double *start;     /* each beta, before the block is solved */
    int32_t *variable; /* where each came from; -1 for padding, and for another rank's */
    int64_t taken;     /* violators among them */
} working_set;

/* Deals the variables not yet chosen into `hands` piles, and chooses from each the worst violator
 * on either side. This takes one pass and always finds the maximal violating pair; and it spreads
 * the choice, where the very worst violators would mostly be neighbours that one step cures. */
static void choose_violators(const dual_qp *qp, const survey *kkt, int group, int64_t hands,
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
    for (int64_t hand = 0; hand < 2 * hands; hand++)
        if (best[hand].variable >= 0)
            chosen[best[hand].variable] = TAKEN_IN;
}

/* Lists up to `most` chosen variables, and gathers every rank's. */
static wolfe_status gather_chosen(solver_run *run, const dual_qp *qp, const uint8_t *chosen,
                                  int64_t most, int32_t **variables, gathered *all) {
    entrant *own =
        wolfe_scratch(&run->memory, &run->own_entrants, most + 1, sizeof *own + sizeof **variables);
    if (!own)
        return WOLFE_ERROR_MEMORY;
    int32_t *variable = *variables = (int32_t *)(own + most + 1), count = 0;
    for (int32_t i = 0; i < qp->count; i++) {
        variable[count] = i;
        count += chosen[i] != LEFT_OUT;
    }
    variable[count] = -1;
    for (int64_t k = 0; k < count; k++) {
        const int32_t i = variable[k];
        own[k] = (entrant){qp->lower[i],
                           qp->upper[i],
                           qp->beta[i],
                           qp->gradient[i],
                           (int32_t)(run->kernel->first_row + qp->row[i]),
                           (int16_t)group_of(qp, i),
                           chosen[i]};
    }
    return wolfe_team_gather(qp->ranks, own, count, sizeof *own, EVERY_RANK, &run->memory,
                             &run->entrants, all);
}

static void seat(working_set *set, int64_t k, entrant one, int32_t variable) {
    set->variable[k] = variable;
    set->qp.row[k] = one.row;
    set->qp.lower[k] = one.lower;
    set->qp.upper[k] = one.upper;
    set->qp.beta[k] = set->start[k] = one.beta;
    set->qp.gradient[k] = one.gradient;
    set->taken += one.choice == TAKEN_IN;
}

/* `own` lists this rank's variables among the entrants, and ends with -1. */
static wolfe_status seat_entrants(solver_run *run, gathered all, const int32_t *own,
                                  working_set *set) {
    const entrant *entrants = all.items;
    int64_t second = 0;
    for (int64_t e = 0; e < all.count; e++)
        second += entrants[e].group;
    const int64_t split = round_up(all.count - second, MAX_LANES);
    const int64_t count = split + round_up(second, MAX_LANES);
    double *reals = SCRATCH(&run->memory, &run->block_variables, double, 6 * count);
    if (!reals)
        return WOLFE_ERROR_MEMORY;
    int32_t *integers = (int32_t *)(reals + 5 * count);
    *set = (working_set){
        {count, split, integers, reals, reals + count, reals + 2 * count, reals + 3 * count, NULL},
        .start = reals + 4 * count,
        .variable = integers + count};
    int64_t next[2] = {0, split};
    for (int64_t e = 0; e < all.count; e++)
        seat(set, next[entrants[e].group]++, entrants[e],
             e >= all.first_own && *own >= 0 ? *own++ : -1);
    for (int group = 0; group < 2; group++)
        for (int64_t k = next[group]; k % MAX_LANES != 0; k++)
            seat(set, k, (entrant){.row = set->qp.row[k - 1]}, -1);
    return WOLFE_OK;
}

/* How many free variables a working set may hold. Once SMO has met a block that it could not solve,
 * leaving some out is dearer than a large block, so the cache's budget is drawn on. */
static int64_t room_for_free(const solver_run *run) {
    const int64_t affordable = (int64_t)sqrt((double)run->kernel->budget / BYTES_PER_BLOCK_ENTRY);
    const int64_t most = MOST_FREE - 4 * (int64_t)(team_size(run->kernel->ranks) - 1);
    return run->stubborn_work > 0
               ? larger(smaller(affordable - 2 * (int64_t)MOST_INTAKE, most), USUAL_FREE)
               : USUAL_FREE;
}

/* Marks the variables that stay from the last round, and returns how many. A problem that is not
 * much larger than its working set is taken whole. */
static int64_t keep_variables(const dual_qp *qp, const survey *kkt, bool all_free, bool all_wanted,
                              int64_t hands, uint8_t *chosen) {
    const bool whole = kkt->count <= SMALL_PROBLEM ||
                       (kkt->count <= USUAL_FREE &&
                        (all_wanted || 2 * kkt->count <= 3 * (kkt->free_count + 2 * hands)));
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
    const int64_t least = (int64_t)sqrt((double)kkt->count);
    const int64_t most = clamp(kkt->count / 16, LEAST_INTAKE, MOST_INTAKE);
    /* An odd number of piles falls out of step with classes that alternate. */
    run->intake = (all_free ? clamp(run->intake, least, most) : MOST_INTAKE) | 1;
    const int64_t kept =
        keep_variables(qp, kkt, all_free, run->kernel->is_whole, run->intake, chosen);
    const int64_t hands = run->intake * qp->count / larger(kkt->count, 1) | 1;
    candidate *best = SCRATCH(&run->memory, &run->candidates, candidate, 2 * hands);
    if (!best)
        return WOLFE_ERROR_MEMORY;
    for (int group = 0; group < 2 && kept < qp->count; group++)
        choose_violators(qp, kkt, group, hands, best, chosen);
    int32_t *own = NULL;
    gathered all;
    TRY(gather_chosen(run, qp, chosen, kept + 4 * hands, &own, &all));
    return seat_entrants(run, all, own, set);
}

/* Copies the working set's answer back, lists the changes, and returns whether there are any. Those
 * that moved most are marked: they are likely still on their way, and need each other for it. */
static bool take_back(solver_run *run, const working_set *set, const dual_qp *qp, uint8_t *restless,
                      change_list *changes) {
    const dual_qp *solved = &set->qp;
    double mean_move = 0;
    for (int64_t k = 0; k < solved->count; k++)
        mean_move += fabs(solved->beta[k] - set->start[k]) / (double)solved->count;
    int64_t moved = 0, entered = 0, marked = 0;
    for (int64_t k = 0; k < solved->count; k++) {
        const double start = set->start[k], move = solved->beta[k] - start;
        const bool is_restless = 2 * fabs(move) > mean_move && marked < USUAL_FREE / 2;
        moved += move != 0;
        entered += move != 0 && !(start > solved->lower[k] && start < solved->upper[k]);
        marked += is_restless;
        const int32_t i = set->variable[k];
        if (i < 0)
            continue;
        restless[i] = is_restless ? KEPT : LEFT_OUT;
        note_change(changes, qp->row[i], move);
        qp->beta[i] = solved->beta[k];
    }
    /* Take in more violators while many of them move, and fewer while few do. */
    if (4 * entered > set->taken)
        run->intake *= 2;
    else if (10 * entered < set->taken)
        run->intake = run->intake * 2 / 3;
    return moved > 0;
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
    const double share = set.qp.count >= kkt->count ? 0.01 : 0.2;
    TRY(wolfe_solve_block(run, &set.qp, kkt, maximum(share * kkt->gap, 0.8 * target), &bounded));
    TRY(wolfe_changes_start(run, set.qp.count, &changes));
    *moved = take_back(run, &set, qp, restless, &changes);
    run->work += SCAN_COST * (double)kkt->count;
    wolfe_count_travel(run, changes);
    if (bounded && 8 * set.qp.count > kkt->count)
        return update_rest(run, &set, qp, changes);
    return wolfe_apply_changes(run, run->precision, changes, (row_list){qp->row, qp->count},
                               qp->gradient);
}
