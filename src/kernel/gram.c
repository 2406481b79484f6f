/* Sharing a block of the Gram matrix among threads, by columns. */
#include "kernel/gram.h"

#include "base/arithmetic.h"
#include "base/parallel.h"
#include "base/status.h"
#include "blas/blas.h"
#include "kernel/external.h"
#include "kernel/routes.h"

#include <string.h>

enum { BAND_ROWS = 64 };
static const double TASK_NANOSECONDS = 1e4;

typedef struct shared_job {
    gram_job job;
    const simd_loops *loops;
    const gram_route *route;
    gram_worker *workers;
    int threads;
    int64_t columns_per_task, first_task, tasks;
} shared_job;

wolfe_status wolfe_gram_open(gram *engine, const kernel_map *map, int threads) {
    *engine = (gram){.simd = wolfe_simd_table(), .map = *map, .threads = threads};
    engine->workers = NEW_ZEROS(&engine->memory, gram_worker, threads);
    return engine->workers ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

void wolfe_gram_close(gram *engine) {
    for (int worker = 0; engine->workers && worker < engine->threads; worker++)
        wolfe_arena_release(&engine->workers[worker].memory);
    wolfe_arena_release(&engine->memory);
}

double wolfe_gram_value_cost(const kernel_map *map, const point_set *set, wolfe_scalar scalar) {
    if (set->external)
        return set->external->value_cost;
    const double entries = mean_entries(set), width = scalar == WOLFE_FLOAT ? 1 : 2.5;
    if (set->offsets && map->direct) /* a merge, without vectors */
        return 5 + 5 * entries;
    if (set->step != 0)
        return 0.3 * width + 0.01 * entries;
    return (0.25 + (set->offsets ? 0.04 : 0.02) * entries) * width;
}

/* `least` is the fewest columns that a task should have. */
static shared_job share(const gram *engine, wolfe_scalar scalar, gram_job job, int64_t least) {
    const int64_t columns = job.columns.count;
    const double column_cost =
        wolfe_gram_value_cost(&job.map, job.columns.points, scalar) * (double)(job.rows.count + 16);
    shared_job shared = {.job = job,
                         .loops = engine->simd->loops[scalar],
                         .route = wolfe_gram_route(&job),
                         .workers = engine->workers,
                         .threads =
                             wolfe_threads_worth(column_cost * (double)columns, engine->threads)};
    const int64_t most = shared.route->columns;
    shared.columns_per_task =
        most > 0 ? round_up(divide_up(columns, divide_up(columns, most)), ROW_PADDING)
                 : round_up(larger((int64_t)(TASK_NANOSECONDS / column_cost), least),
                            shared.loops->panel_width);
    if (job.columns.points->external) /* how these are split changes no rounding */
        shared.columns_per_task = smaller(
            shared.columns_per_task, round_up(divide_up(columns, shared.threads), ROW_PADDING));
    shared.tasks = divide_up(columns, shared.columns_per_task);
    return shared;
}

static wolfe_status run_tasks(shared_job *shared, parallel_task task) {
    if (shared->route->uses_blas)
        wolfe_blas_enter();
    const wolfe_status status = wolfe_parallel_for(shared->tasks, shared->threads, task, shared);
    if (shared->route->uses_blas)
        wolfe_blas_leave();
    return status;
}

static wolfe_status run_part(const shared_job *shared, const gram_job *job, int64_t task,
                             int worker) {
    const int64_t first = task * shared->columns_per_task;
    if (job->rows.count == 0)
        return WOLFE_OK;
    return shared->route->run(shared->loops, job, first,
                              smaller(shared->columns_per_task, job->columns.count - first),
                              &shared->workers[worker]);
}

static wolfe_status run_columns(void *context, int64_t task, int worker) {
    const shared_job *shared = context;
    return run_part(shared, &shared->job, task, worker);
}

static wolfe_status run(gram *engine, wolfe_scalar scalar, gram_job job) {
    if (job.rows.count == 0 || job.columns.count == 0)
        return WOLFE_OK;
    shared_job shared = share(engine, scalar, job, 1);
    return run_tasks(&shared, run_columns);
}

wolfe_status wolfe_gram_block(gram *engine, wolfe_scalar scalar, selection rows, selection columns,
                              void *const *block) {
    return run(engine, scalar, (gram_job){engine->map, rows, columns, .block = block});
}

wolfe_status wolfe_gram_accumulate(gram *engine, wolfe_scalar scalar, selection rows,
                                   const double *weights, selection columns, double *sums) {
    return run(engine, scalar,
               (gram_job){engine->map, rows, columns, .weights = weights, .sums = sums});
}

static wolfe_status run_lower_columns(void *context, int64_t number, int worker) {
    const shared_job *shared = context;
    const int64_t task = shared->first_task + number, first = task * shared->columns_per_task;
    gram_job below = shared->job;
    below.rows.index += first;
    below.rows.count -= first;
    below.block += first;
    return run_part(shared, &below, task, worker);
}

/* Fills a band of rows right of the diagonal, a square at a time. */
static wolfe_status reflect_band(void *context, int64_t band, int worker) {
    (void)worker;
    const gram_job *job = context;
    double *const *block = (double *const *)job->block;
    const int64_t count = job->rows.count, top = band * BAND_ROWS;
    const int64_t bottom = smaller(top + BAND_ROWS, count);
    for (int64_t left = top; left < count; left += BAND_ROWS)
        for (int64_t i = top; i < bottom; i++)
            for (int64_t j = larger(left, i + 1); j < smaller(left + BAND_ROWS, count); j++)
                block[i][j] = block[j][i];
    for (int64_t i = top; i < bottom; i++)
        memset(block[i] + count, 0,
               (size_t)(round_up(count, ROW_PADDING) - count) * sizeof(double));
    return WOLFE_OK;
}

wolfe_status wolfe_gram_whole(gram *engine, selection all, void *const *block, int64_t count,
                              int64_t *done) {
    shared_job shared = share(engine, WOLFE_DOUBLE,
                              (gram_job){engine->map, all, all, block, .lower_only = true}, 1);
    shared.first_task = *done / shared.columns_per_task;
    shared.tasks = smaller(round_up(divide_up(count, shared.columns_per_task), shared.threads),
                           shared.tasks - shared.first_task);
    TRY(run_tasks(&shared, run_lower_columns));
    *done = smaller(*done + shared.tasks * shared.columns_per_task, all.count);
    return wolfe_parallel_for(*done == all.count ? divide_up(all.count, BAND_ROWS) : 0,
                              shared.threads, reflect_band, &shared.job);
}

/* Each task has row sums of its own, so that they are added in one order on any threads. */
static wolfe_status run_with_row_sums(gram *engine, shared_job *shared, parallel_task task,
                                      double *total) {
    const int64_t rows = shared->job.rows.count;
    double *row_sums = shared->job.row_sums =
        SCRATCH(&engine->memory, &engine->row_sums, double, shared->tasks *rows);
    if (!row_sums)
        return WOLFE_ERROR_MEMORY;
    memset(row_sums, 0, (size_t)(shared->tasks * rows) * sizeof *row_sums);
    TRY(run_tasks(shared, task));
    for (int64_t k = 0; k < shared->tasks; k++)
        shared->loops->add_multiple(1, row_sums + k * rows, total, rows);
    return WOLFE_OK;
}

static shared_job share_both_ways(const gram *engine, selection rows, const double *weights,
                                  selection columns, const double *column_weights, double *sums) {
    return share(engine, WOLFE_DOUBLE,
                 (gram_job){engine->map, rows, columns, .weights = weights, .sums = sums,
                            .column_weights = column_weights},
                 larger(columns.count / 64, 64));
}

static wolfe_status run_columns_both_ways(void *context, int64_t task, int worker) {
    const shared_job *shared = context;
    gram_job part = shared->job;
    part.row_sums += task * part.rows.count;
    return run_part(shared, &part, task, worker);
}

wolfe_status wolfe_gram_accumulate_both_ways(gram *engine, selection rows, const double *weights,
                                             selection columns, const double *column_weights,
                                             double *sums, double *row_sums) {
    if (columns.count == 0)
        return WOLFE_OK;
    shared_job shared = share_both_ways(engine, rows, weights, columns, column_weights, sums);
    return run_with_row_sums(engine, &shared, run_columns_both_ways, row_sums);
}

/* The rows before a task's columns are summed both ways. The rows among its columns are summed one
 * way, and those after them are left to later tasks. */
static wolfe_status run_mirrored_columns(void *context, int64_t countdown, int worker) {
    const shared_job *shared = context;
    const int64_t task = shared->tasks - 1 - countdown, head = shared->job.rows.count;
    gram_job before = shared->job, among = shared->job;
    before.rows.count = smaller(task * shared->columns_per_task, head);
    before.row_sums += task * head;
    TRY(run_part(shared, &before, task, worker));

    among.rows.index += before.rows.count;
    among.weights += before.rows.count;
    among.rows.count = smaller(shared->columns_per_task, among.columns.count - before.rows.count);
    among.row_sums = NULL;
    return before.rows.count < head ? run_part(shared, &among, task, worker) : WOLFE_OK;
}

wolfe_status wolfe_gram_accumulate_mirrored(gram *engine, selection all, const double *weights,
                                            int64_t *head, double *sums) {
    const selection rows = {all.points, all.index, smaller(*head, all.count)};
    shared_job shared = share_both_ways(engine, rows, weights, all, weights, sums);
    *head = shared.job.rows.count = smaller(round_up(*head, shared.columns_per_task), all.count);
    return run_with_row_sums(engine, &shared, run_mirrored_columns, sums);
}
