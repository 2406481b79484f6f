/* Solving a working set: by SMO, and by Newton steps where SMO crawls.
 *
 * SMO's cost grows with the block's condition number, and Newton's with the cube of its rank;
 * neither is known beforehand. So Newton steps get only about as much work as SMO has spent in
 * vain.
 *
 * Every rank has the set, and helps to compute its block. The leader solves it for all. */
#include "solver/block.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "solver/newton.h"

#include <string.h>

enum { STEPS_PER_VARIABLE = 20, WORKSPACE_ROWS = 4 };

/* What solving a block changes in a run. */
typedef struct block_report {
    int64_t iterations;
    double work, stubborn_work, patience;
    int32_t outcome, needs_newton;
} block_report;

/* Computes the set's Gram block, on the leader. Workspace follows its last row, and room for a
 * second list of rows follows the first. */
static wolfe_status fetch_block(solver_run *run, wolfe_scalar precision, const dual_qp *set,
                                void ***rows) {
    const int64_t count = is_leader(run->kernel->ranks) ? set->count : 0;
    const size_t row_bytes = padded_row_bytes(count, precision);
    char *block = wolfe_scratch(&run->memory, &run->block, count + WORKSPACE_ROWS, row_bytes);
    *rows = SCRATCH(&run->memory, &run->block_rows, void *, 2 * count + 1);
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i <= count; i++)
        (*rows)[i] = block + (size_t)i * row_bytes;
    run->work += value_cost(run->kernel, precision) * square((double)set->count);
    return wolfe_cache_block(run->kernel, precision, (row_list){set->row, set->count}, *rows);
}

static void share_report(solver_run *run, bool *needs_newton) {
    block_report report = {run->iterations, run->work,    run->stubborn_work,
                           run->patience,   run->outcome, *needs_newton};
    wolfe_team_broadcast(run->kernel->ranks, &report, sizeof report, LEADER);
    run->iterations = report.iterations;
    run->work = report.work;
    run->stubborn_work = report.stubborn_work;
    run->patience = report.patience;
    run->outcome = (wolfe_status)report.outcome;
    *needs_newton = report.needs_newton;
}

/* About the least that Newton steps will take, in nanoseconds: building the factor of a basis that
 * holds the free variables, or as many as a linear kernel's rank allows. */
static double newton_cost(const solver_run *run, const dual_qp *set) {
    double basis = (double)wolfe_survey(set).free_count;
    if (run->kernel->engine.map.kind == WOLFE_LINEAR)
        basis = minimum(basis, (double)run->kernel->placed->in[WOLFE_DOUBLE].dimension + 2);
    return basis * (0.06 * square(basis) + 4 * (double)set->count);
}

/* Brings the set's gradient from `start`, which is overwritten, up to its beta. */
static void catch_up(const solver_run *run, wolfe_scalar precision, const dual_qp *set,
                     void *const *rows, double *start, void **moved_rows) {
    double *moves = start;
    int64_t count = 0;
    for (int64_t k = 0; k < set->count; k++) {
        moved_rows[count] = rows[k];
        moves[count] = set->beta[k] - start[k];
        count += moves[count] != 0;
    }
    run->kernel->engine.simd->loops[precision]->combine_rows(moved_rows, moves, count, 0,
                                                             set->count, set->gradient);
}

/* Goes on from where SMO stopped. Most of the cost is the factor, so it goes further than asked. */
static wolfe_status try_newton(solver_run *run, const dual_qp *set, void **rows, double *start,
                               double target) {
    catch_up(run, WOLFE_DOUBLE, set, rows, start, rows + set->count + 1);
    bool solved = false;
    TRY(wolfe_newton_steps(run, set, rows, target / 10, 2 * run->stubborn_work, &solved));
    if (!solved)
        run->patience = 3 * run->stubborn_work;
    return WOLFE_OK;
}

/* Returns whether Newton steps should follow. If not, the gradient is up to date. */
static bool try_smo(solver_run *run, const dual_qp *set, const survey *kkt, void **rows,
                    double *start, double target) {
    memcpy(start, set->beta, (size_t)set->count * sizeof *start);
    const block_qp block = {.group_start = {0, (int)set->split, (int)set->count},
                            .kernel = rows,
                            .gradient = set->gradient,
                            .lower = set->lower,
                            .upper = set->upper,
                            .beta = set->beta,
                            .level = {kkt->bottom[0], kkt->bottom[1]},
                            .gap = kkt->gap,
                            .stop_ratio = target / kkt->gap,
                            .max_steps = smaller(STEPS_PER_VARIABLE * set->count,
                                                 run->settings->max_iterations - run->iterations),
                            .workspace = rows[set->count]};
    bool solved = false;
    const int64_t steps =
        run->kernel->engine.simd->loops[run->precision]->solve_block(&block, &solved);
    const double work =
        (double)steps * (50 + 0.08 * (double)set->count * (double)scalar_size(run->precision));
    run->iterations += steps;
    run->work += work;
    run->stubborn_work += solved ? 0 : work;
    if (!solved && run->stubborn_work >= maximum(run->patience, newton_cost(run, set)))
        return true;
    catch_up(run, run->precision, set, rows, start, rows + set->count + 1);
    return false;
}

wolfe_status wolfe_solve_block(solver_run *run, const dual_qp *set, const survey *kkt,
                               double target, bool *gradient_is_bounded) {
    team *ranks = run->kernel->ranks;
    void **rows = NULL;
    double *start = SCRATCH(&run->memory, &run->block_start, double, set->count);
    TRY(fetch_block(run, run->precision, set, &rows));
    bool needs_newton = is_leader(ranks) && try_smo(run, set, kkt, rows, start, target);
    share_report(run, &needs_newton);
    *gradient_is_bounded = !needs_newton;
    if (needs_newton) {
        if (run->precision != WOLFE_DOUBLE)
            TRY(fetch_block(run, WOLFE_DOUBLE, set, &rows));
        if (is_leader(ranks))
            TRY(try_newton(run, set, rows, start, target));
        share_report(run, &needs_newton);
    }
    wolfe_team_broadcast(ranks, set->beta, 2 * set->count * (int64_t)sizeof *set->beta, LEADER);
    return WOLFE_OK;
}
