/* The solver's outer loop: descend in float, then audit in double, until the true gap holds.
 *
 * Each gradient carries a bound on its rounding error. An audit recomputes, in double and from
 * scratch, the support vectors' gradients, which give the levels and the objective, and every other
 * that its bound allows to be an end of the maximal violating pair: the gap is then the true one.
 * If float proves too coarse to make headway, the run goes on in double. */
#include "solver/solver.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "solver/descent.h"

#include <math.h>
#include <string.h>

/* Descent aims a little below the tolerance, so that one audit is usually enough. */
static const double AIM = 0.9;
/* Float gives way when it errs by this share of the gap that it set out to close. */
static const double TOLERABLE_DRIFT = 0.05;
/* Float weights hold bounds within this factor of 1. */
static const double FLOAT_WEIGHT_RANGE = 1e12;
enum { FLOAT_AUDITS = 6, FRUITLESS_AUDITS = 4, FIRST_INTAKE = 64 };

typedef struct ledger {
    double *linear;
    double *error; /* bounds |gradient - true gradient| */
    int32_t *doubtful, *doubtful_row;
    double *exact;
} ledger;

wolfe_status wolfe_qp_allocate(arena *owner, int64_t count, dual_qp *qp) {
    *qp = (dual_qp){count,
                    count,
                    NEW(owner, int32_t, count),
                    NEW(owner, double, count),
                    NEW(owner, double, count),
                    NEW(owner, double, count),
                    NEW(owner, double, count)};
    return owner->failed ? WOLFE_ERROR_MEMORY : WOLFE_OK;
}

static wolfe_status nonzero_beta(solver_run *run, const dual_qp *qp, change_list *changes) {
    TRY(wolfe_changes_start(run, qp->count, changes));
    for (int64_t i = 0; i < qp->count; i++)
        note_change(changes, qp->row[i], qp->beta[i]);
    return WOLFE_OK;
}

static void charge_travel(solver_run *run, const dual_qp *qp, double *error) {
    const double roundoff = unit_roundoff(run->precision);
    for (int64_t i = 0; i < qp->count; i++)
        error[i] += roundoff * (row_sensitivity(run->kernel, qp->row[i]) * run->travel +
                                run->sensitive_travel);
    run->travel = run->sensitive_travel = run->squared_travel = 0;
}

static int64_t find_doubtful(const dual_qp *qp, const ledger *books) {
    const double *gradient = qp->gradient, *error = books->error;
    int64_t count = 0;
    for (int group = 0; group < 2; group++) {
        double top = -INFINITY, bottom = INFINITY; /* the true ones are at least this extreme */
        for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++) {
            top = maximum(can_fall(qp, i) ? gradient[i] - error[i] : -INFINITY, top);
            bottom = minimum(can_rise(qp, i) ? gradient[i] + error[i] : INFINITY, bottom);
        }
        for (int64_t i = group_start(qp, group); i < group_end(qp, group); i++)
            if (error[i] > 0 &&
                (qp->beta[i] != 0 || (can_fall(qp, i) && !(gradient[i] + error[i] < top)) ||
                 (can_rise(qp, i) && !(gradient[i] - error[i] > bottom))))
                books->doubtful[count++] = (int32_t)i;
    }
    return count;
}

/* Recomputes the doubtful gradients, and finds the most by which any had drifted. */
static wolfe_status audit(solver_run *run, const dual_qp *qp, const ledger *books, double *drift) {
    charge_travel(run, qp, books->error);
    const int64_t count = find_doubtful(qp, books);
    for (int64_t k = 0; k < count; k++) {
        books->doubtful_row[k] = qp->row[books->doubtful[k]];
        books->exact[k] = books->linear[books->doubtful[k]];
    }
    change_list support;
    TRY(nonzero_beta(run, qp, &support));
    TRY(wolfe_apply_changes(run, WOLFE_DOUBLE, support, (row_list){books->doubtful_row, count},
                            books->exact));
    *drift = 0;
    for (int64_t k = 0; k < count && !run->abandoned; k++) {
        const int32_t i = books->doubtful[k];
        if (!isfinite(books->exact[k]))
            return FAIL(WOLFE_ERROR_OVERFLOW, "overflow: the decision function is beyond double "
                                              "precision; lower C, or scale the features");
        *drift = maximum(*drift, fabs(books->exact[k] - qp->gradient[i]));
        qp->gradient[i] = books->exact[k];
        books->error[i] = 0;
    }
    return WOLFE_OK;
}

static double objective_of(const dual_qp *qp, const double *linear) {
    double sum = 0;
    for (int64_t i = 0; i < qp->count; i++)
        sum += qp->beta[i] * (qp->gradient[i] + linear[i]);
    return sum / 2;
}

static wolfe_scalar first_precision(const dual_qp *qp, const kernel_cache *kernel) {
    double widest = 0;
    for (int64_t i = 0; i < qp->count; i++)
        widest = maximum(qp->upper[i] - qp->lower[i], widest);
    return kernel->placed->float_is_safe && widest <= FLOAT_WEIGHT_RANGE &&
                   widest >= 1 / FLOAT_WEIGHT_RANGE
               ? WOLFE_FLOAT
               : WOLFE_DOUBLE;
}

/* Reads the solution off the gradient, and returns its gap before any unit is applied. */
static double take_stock(solver_run *run, const dual_qp *qp, const ledger *books,
                         solution *result) {
    const solver_settings *settings = run->settings;
    const survey kkt = wolfe_survey(qp);
    *result = (solution){run->outcome,
                         kkt.gap,
                         objective_of(qp, books->linear),
                         {wolfe_level(qp, &kkt, 0), wolfe_level(qp, &kkt, 1)},
                         run->iterations};
    const double unit =
        settings->gap_unit ? settings->gap_unit(result, settings->unit_parameter) : 1;
    result->gap = kkt.gap > 0 ? kkt.gap / unit : 0;
    run->tolerance = settings->tolerance * unit;
    return kkt.gap;
}

static void abandon(const solver_run *run, solution *result) {
    *result = (solution){run->outcome, NAN, NAN, .iterations = run->iterations};
    for (int group = 0; group < 2; group++)
        result->level[group] = isfinite(run->level[group]) ? run->level[group] : 0;
}

static wolfe_status converge(solver_run *run, const dual_qp *qp, const ledger *books,
                             solution *result) {
    /* A long descent is audited at intervals that double, from a few times the cost of an audit. */
    double allowance = 2e6 + 8 * value_cost(run->kernel, WOLFE_DOUBLE) * square((double)qp->count);
    double gap = take_stock(run, qp, books, result), best_gap = gap, best_objective = INFINITY;
    for (int audits = 1, fruitless = 0; fruitless < FRUITLESS_AUDITS; audits++) {
        const double entry_gap = gap, work_limit = run->work + allowance;
        double drift = 0;
        TRY(wolfe_descend(run, qp, AIM * run->tolerance, work_limit));
        allowance *= run->work >= work_limit ? 2 : 1;
        if (!run->abandoned)
            TRY(audit(run, qp, books, &drift));
        if (run->abandoned) {
            abandon(run, result);
            return WOLFE_OK;
        }
        gap = take_stock(run, qp, books, result);
        if (result->gap <= run->settings->tolerance)
            result->outcome = WOLFE_OK;
        if (result->gap <= run->settings->tolerance || run->outcome != WOLFE_OK)
            return WOLFE_OK;

        /* The gap may sit on a plateau while the objective falls. */
        const double objective = result->objective;
        const bool gained =
            gap < 0.9 * best_gap || objective + 1e-12 * fabs(objective) < best_objective;
        best_gap = minimum(gap, best_gap);
        best_objective = minimum(objective, best_objective);
        if (run->precision == WOLFE_DOUBLE) {
            fruitless += !gained;
        } else if (!gained || !(drift <= TOLERABLE_DRIFT * entry_gap) || audits == FLOAT_AUDITS) {
            run->precision = WOLFE_DOUBLE;
            best_objective = INFINITY;
        }
    }
    result->outcome = WOLFE_STALLED;
    return WOLFE_OK;
}

static wolfe_status solve(solver_run *run, const dual_qp *qp, solution *result) {
    arena *memory = &run->memory;
    const ledger books = {NEW(memory, double, qp->count), NEW_ZEROS(memory, double, qp->count),
                          NEW(memory, int32_t, qp->count), NEW(memory, int32_t, qp->count),
                          NEW(memory, double, qp->count)};
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    memcpy(books.linear, qp->gradient, (size_t)qp->count * sizeof *books.linear);
    change_list start;
    TRY(nonzero_beta(run, qp, &start));
    wolfe_count_travel(run, start);
    TRY(wolfe_apply_changes(run, run->precision, start, (row_list){qp->row, qp->count},
                            qp->gradient));
    return converge(run, qp, &books, result);
}

wolfe_status wolfe_solve(const dual_qp *qp, kernel_cache *kernel, const solver_settings *settings,
                         solution *result) {
    solver_run run = {.kernel = kernel,
                      .settings = settings,
                      .precision =
                          settings->all_in_double ? WOLFE_DOUBLE : first_precision(qp, kernel),
                      .intake = FIRST_INTAKE};
    const wolfe_status status = solve(&run, qp, result);
    wolfe_arena_release(&run.memory);
    return status;
}
