/* Keeping the gradient in step with beta, and knowing when to stop. */
#include "solver/run.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <math.h>

/* Work between two polls, and the most that an interrupted run will still do, in nanoseconds. */
static const double POLL_WORK = 1e8;
enum { LEAST_ROWS_BETWEEN_POLLS = 384, MOST_GUESTS = 8 * LEAST_ROWS_BETWEEN_POLLS };

wolfe_status wolfe_changes_start(solver_run *run, int64_t most, change_list *changes) {
    double *weight =
        wolfe_scratch(&run->memory, &run->changes, most + 1, sizeof(double) + sizeof(int32_t));
    if (run->memory.failed)
        return WOLFE_ERROR_MEMORY;
    *changes = (change_list){0, weight, (int32_t *)(weight + most + 1)};
    return WOLFE_OK;
}

void wolfe_poll_alone(solver_run *run) {
    if (run->outcome == WOLFE_OK || run->outcome == WOLFE_ITERATION_LIMIT) {
        const wolfe_status answer =
            run->settings->poll(run->settings->poll_context, run->progress.done);
        run->outcome = answer == WOLFE_OK ? run->outcome : answer;
    }
}

static void poll_together(solver_run *run) {
    wolfe_poll_alone(run);
    run->outcome = team_verdict(run->kernel->ranks, run->outcome);
}

/* How many of these rows to take before the next poll; none if the run is to be abandoned. */
static int64_t next_batch(solver_run *run, int64_t rows, double row_cost) {
    if (row_cost * (double)rows > POLL_WORK / (double)(1 + run->settings->other_solves)) {
        poll_together(run);
        run->abandoned |= is_interruption(run->outcome);
    }
    const int64_t batch = (int64_t)(POLL_WORK / (row_cost + 1)) + 1;
    const int64_t most = run->kernel->ranks ? smaller(rows, MOST_GUESTS) : rows;
    return run->abandoned ? 0 : smaller(round_up(batch, LEAST_ROWS_BETWEEN_POLLS), most);
}

static wolfe_status apply_in_batches(solver_run *run, wolfe_scalar precision, change_list changes,
                                     row_list columns, double *sums) {
    row_list rows = {changes.row, changes.count};
    const double *weights = changes.weight;
    const int64_t all_columns = team_count(run->kernel->ranks, columns.count);
    if (all_columns == 0)
        return WOLFE_OK;
    TRY(wolfe_cache_pool(run->kernel, &rows, &weights));
    const double row_cost = value_cost(run->kernel, precision) * (double)all_columns;
    for (int64_t first = 0, count = 0; (count = next_batch(run, rows.count - first, row_cost));
         first += count)
        TRY(wolfe_cache_accumulate(run->kernel, precision, (row_list){rows.at + first, count},
                                   weights + first, columns, all_columns, sums));
    run->work += row_cost * (double)rows.count;
    return WOLFE_OK;
}

wolfe_status wolfe_apply_changes(solver_run *run, wolfe_scalar precision, change_list changes,
                                 row_list columns, double *gradient) {
    if (!run->place_of_row)
        return apply_in_batches(run, precision, changes, columns, gradient);
    double *sums = SCRATCH(&run->memory, &run->distinct, double, 2 * columns.count);
    if (!sums)
        return WOLFE_ERROR_MEMORY;
    int32_t *rows = (int32_t *)(sums + columns.count), *place = run->place_of_row, count = 0;
    for (int64_t j = 0; j < columns.count; j++) {
        if (place[columns.at[j]] < 0) {
            sums[count] = 0;
            rows[count] = columns.at[j];
            place[columns.at[j]] = count++;
        }
    }
    TRY(apply_in_batches(run, precision, changes, (row_list){rows, count}, sums));
    for (int64_t j = 0; j < columns.count; j++)
        gradient[j] += sums[place[columns.at[j]]];
    for (int64_t k = 0; k < count; k++)
        place[rows[k]] = -1;
    return WOLFE_OK;
}

wolfe_status wolfe_fill_cache(solver_run *run) {
    const double cost = value_cost(run->kernel, WOLFE_DOUBLE);
    for (int64_t left = 0, count = 0; (left = unfilled_columns(run->kernel)) > 0 &&
                                      (count = next_batch(run, left, cost * (double)left)) > 0;)
        TRY(wolfe_cache_fill(run->kernel, count));
    return WOLFE_OK;
}

wolfe_status wolfe_apply_to_own_rows(solver_run *run, change_list changes, double *sums) {
    const double cost = value_cost(run->kernel, WOLFE_DOUBLE);
    const int64_t total = team_count(run->kernel->ranks, changes.count);
    for (int64_t first = 0, head = 0;; first += head) {
        const row_list rest = {changes.row + first, changes.count - first};
        const int64_t left = team_count(run->kernel->ranks, rest.count);
        head = next_batch(run, left, cost * (double)left);
        if (head == 0)
            break;
        TRY(wolfe_cache_accumulate_mirrored(run->kernel, rest, changes.weight + first, &head,
                                            sums + first));
    }
    run->work += cost * square((double)total) / 2;
    return WOLFE_OK;
}

void wolfe_count_travel(solver_run *run, change_list changes) {
    enum { PLAIN, SENSITIVE, SQUARED, SUMS };
    double sums[SUMS] = {0};
    for (int64_t k = 0; k < changes.count; k++) {
        const double move = fabs(changes.weight[k]);
        const double sensitive_move = move * row_sensitivity(run->kernel, changes.row[k]);
        sums[PLAIN] += move;
        sums[SENSITIVE] += sensitive_move;
        sums[SQUARED] += square(sensitive_move);
    }
    wolfe_team_reduce(run->kernel->ranks, REDUCE_SUM, sums, SUMS, 1);
    run->travel += sums[PLAIN];
    run->sensitive_travel += sums[SENSITIVE];
    run->squared_travel += sums[SQUARED];
}

bool wolfe_lost_in_rounding(const solver_run *run, double gap) {
    const double harmless = run->settings->trusts_float ? 10 * run->tolerance : 0;
    /* Errors add as a random walk, and each is typically a small part of its bound. */
    return run->precision == WOLFE_FLOAT &&
           unit_roundoff(WOLFE_FLOAT) * sqrt(run->squared_travel) / 16 > maximum(gap, harmless);
}

bool wolfe_may_continue(solver_run *run, double gap) {
    wolfe_note_gap(&run->progress, gap, run->tolerance);
    poll_together(run);
    if (run->outcome == WOLFE_OK && run->iterations >= run->settings->max_iterations)
        run->outcome = WOLFE_ITERATION_LIMIT;
    return run->outcome == WOLFE_OK;
}
