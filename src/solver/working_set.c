/* One round of the two-level SMO: choose a working set, solve it, update the gradient. */
#include "solver/working_set.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "base/tune.h"

#include <math.h>
#include <string.h>

enum { MOST_INTAKE = 480 };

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

/* All the free variables, while they fit, and some violators. */
static wolfe_status choose(solver_run *run, const dual_qp *qp, const survey *kkt,
                           working_set *set) {
    const bool whole = qp->count <= TUNE("WHOLE", 192);
    const bool all_free = kkt->free_count <= TUNE("FREE", 2048);
    int64_t hands =
        all_free ? clamp(run->intake, TUNE("MININ", 16), larger(qp->count / TUNE("INDIV", 16), 16))
                 : TUNE("BIGIN", MOST_INTAKE);
    hands = smaller(hands, MOST_INTAKE) | 1;
    run->intake = hands;
    const int64_t room =
        smaller(qp->count, whole ? qp->count : all_free * kkt->free_count + 4 * hands) +
        2 * MAX_LANES;
    uint8_t *chosen = SCRATCH(&run->memory, &run->chosen, uint8_t, qp->count);
    candidate *best = SCRATCH(&run->memory, &run->candidates, candidate, 2 * hands);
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

    for (int64_t i = 0; i < qp->count; i++)
        chosen[i] = whole | (all_free & is_free(qp, i));
    for (int group = 0; group < 2 && !whole; group++)
        set->taken += choose_violators(qp, kkt, group, hands, best, chosen);
    copy_chosen(qp, chosen, set);
    return WOLFE_OK;
}

/* Computes the working set's Gram block. Four more rows follow it, as workspace. */
static wolfe_status fetch_block(solver_run *run, const dual_qp *set, void ***rows) {
    const size_t row_bytes =
        (size_t)(round_up(set->count, ROW_PADDING) + MAX_LANES) * scalar_size(run->precision);
    char *block = wolfe_scratch(&run->memory, &run->block, set->count + 4, row_bytes);
    *rows = SCRATCH(&run->memory, &run->block_rows, void *, set->count + 1);
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i <= set->count; i++)
        (*rows)[i] = block + (size_t)i * row_bytes;
    run->work += value_cost(run->kernel, run->precision) * square((double)set->count);
    return wolfe_cache_block(run->kernel, run->precision, (row_list){set->row, set->count}, *rows);
}

wolfe_status wolfe_solve_working_set(solver_run *run, const dual_qp *qp, const survey *kkt,
                                     double target, bool *moved) {
    working_set set;
    void **rows = NULL;
    change_list changes;
    TRY(choose(run, qp, kkt, &set));
    TRY(fetch_block(run, &set.qp, &rows));
    TRY(wolfe_changes_start(run, set.qp.count, &changes));

    const int count = (int)set.qp.count;
    const double ratio = count >= qp->count ? 0.01 : TUNE("RATIO", 0.1);
    const block_qp block = {.group_start = {0, (int)set.qp.split, count},
                            .kernel = rows,
                            .gradient = set.qp.gradient,
                            .lower = set.qp.lower,
                            .upper = set.qp.upper,
                            .beta = set.qp.beta,
                            .level = {kkt->bottom[0], kkt->bottom[1]},
                            .gap = kkt->gap,
                            .stop_ratio = maximum(ratio, TUNE("UNDER", 0.8) * target / kkt->gap),
                            .max_steps = smaller(TUNE("STEPS", 20) * count,
                                                 run->settings->max_iterations - run->iterations),
                            .workspace = rows[count]};
    bool solved = false;
    const int64_t steps =
        run->kernel->engine.simd->loops[run->precision]->solve_block(&block, &solved);
    run->iterations += steps;
    run->work += (double)steps * (50 + 0.3 * count) + 5 * (double)qp->count;

    int64_t entered = 0;
    for (int64_t k = 0; k < count; k++) {
        const int32_t i = set.variable[k];
        if (i < 0)
            continue;
        entered += !is_free(qp, i) && set.qp.beta[k] != qp->beta[i];
        note_change(&changes, qp->row[i], set.qp.beta[k] - qp->beta[i]);
        qp->beta[i] = set.qp.beta[k];
    }
    if (TUNE("TRACE", 0))
        fprintf(stderr,
                "n %6ld gap %.4f free %5ld q %5d taken %4ld entered %4ld moved %5ld steps %6ld "
                "work %.1f\n",
                qp->count, kkt->gap, kkt->free_count, count, set.taken, entered, changes.count,
                steps, run->work * 1e-6);
    /* Take in more violators while most of them move, and fewer while most do not. */
    if (entered > TUNE("GROW", 0.4) * (double)set.taken)
        run->intake *= 2;
    else if (entered < TUNE("DROP", 0.1) * (double)set.taken)
        run->intake = run->intake * 2 / 3;

    *moved = changes.count > 0;
    wolfe_count_travel(run, changes);
    return wolfe_apply_changes(run, run->precision, changes, (row_list){qp->row, qp->count},
                               qp->gradient);
}
