/* Keeping the Hessian in step with the free set, and solving with it. */
#include "linear/hessian.h"

#include "base/parallel.h"

#include <string.h>

/* So many rows update a triangle at once, and one task updates so many of its rows. */
enum { BATCH = 64, ROWS_PER_TASK = 32 };
static const double PRODUCT_COST = 0.07; /* nanoseconds for one multiplication and addition */

/* A pivot below this share of its diagonal entry is rounding error. */
static const double LEAST_PIVOT = 1e-15;

wolfe_status wolfe_hessian_open(hessian *system, linear_run *run) {
    const int64_t size = run->dimension + 2;
    /* An odd multiple, so that the rows do not compete for the same places in the cache. */
    const int64_t stride = (divide_up(size, TRIANGLE_PADDING) | 1) * TRIANGLE_PADDING;
    *system = (hessian){.run = run,
                        .size = size,
                        .stride = stride,
                        .sum = NEW(&run->memory, double, stride *stride),
                        .factor = NEW_ZEROS(&run->memory, double, stride *stride),
                        .waiting = NEW_ZEROS(&run->memory, double, BATCH *stride),
                        .ranges = NEW(&run->memory, double, BATCH),
                        .diagonal = NEW(&run->memory, double, size)};
    return run->memory.failed ? WOLFE_ERROR_MEMORY : WOLFE_OK;
}

void wolfe_hessian_clear(hessian *system) {
    memset(system->sum, 0, (size_t)(system->stride * system->stride) * sizeof(double));
    system->free_count[0] = system->free_count[1] = system->waiting_count = 0;
}

typedef struct update_job {
    const linear_loops *loops;
    triangle_update whole;
} update_job;

static wolfe_status update_some_rows(void *context, int64_t task, int worker) {
    (void)worker;
    const update_job *job = context;
    triangle_update part = job->whole;
    part.first += task * ROWS_PER_TASK;
    part.end = smaller(part.first + ROWS_PER_TASK, part.end);
    job->loops->update_triangle(&part);
    return WOLFE_OK;
}

/* Updates all rows from the first on, unless the caller has asked to stop. */
static void update_on_threads(const hessian *system, triangle_update update) {
    linear_run *run = system->run;
    update.end = round_up(system->size, TRIANGLE_TILE_ROWS);
    const int64_t rows = update.end - update.first;
    if (rows <= 0 || update.count == 0 || !wolfe_linear_poll(run))
        return;
    const double cost = PRODUCT_COST * (double)(update.count * rows * rows) / 2;
    (void)wolfe_parallel_for(divide_up(rows, ROWS_PER_TASK),
                             wolfe_threads_worth(cost, run->kernel->engine.threads),
                             update_some_rows, &(update_job){run->loops->linear, update});
}

static void add_waiting(hessian *system) {
    update_on_threads(system, (triangle_update){.rows = system->waiting,
                                                .weights = system->ranges,
                                                .count = system->waiting_count,
                                                .matrix = system->sum,
                                                .width = system->size,
                                                .stride = system->stride});
    system->waiting_count = 0;
}

static void add_sparse(hessian *system, matrix_row point, int64_t level, double range) {
    const double *x = point.values;
    for (int64_t k = 0; k < point.count; k++) {
        double *restrict row = system->sum + point.indices[k] * system->stride;
        const double weighted = range * x[k];
        for (int64_t j = k; j < point.count; j++)
            row[point.indices[j]] += weighted * x[j];
        row[level] -= weighted;
    }
    system->sum[level * system->stride + level] += range;
}

void wolfe_hessian_change(hessian *system, int64_t variable, int sign) {
    linear_run *run = system->run;
    const matrix_row point = point_of(run->placed, run->point[variable]);
    const double range = sign * (run->qp.upper[variable] - run->qp.lower[variable]);
    const int group = group_of(&run->qp, variable);
    system->free_count[group] += sign;
    if (point.indices) {
        if (++system->sparse_changes % BATCH == 0)
            wolfe_linear_poll(run);
        if (run->outcome == WOLFE_OK)
            add_sparse(system, point, run->dimension + group, range);
        return;
    }
    double *z = system->waiting + system->waiting_count * system->stride;
    memcpy(z, point.values, (size_t)point.count * sizeof *z);
    z[point.count + group] = -1;
    z[point.count + 1 - group] = 0;
    system->ranges[system->waiting_count++] = range;
    if (system->waiting_count == BATCH)
        add_waiting(system);
}

/* Every pivot of a feature is at least 1, as H is the identity plus a semidefinite matrix. */
static double least_pivot(const hessian *system, int64_t i, double rate) {
    const int64_t group = i - system->run->dimension;
    if (group >= 0 && system->all_free[group] == 0)
        return rate * system->run->widest;
    const double entry = system->diagonal[i];
    return maximum(LEAST_PIVOT * entry, group < 0 ? 1 : DBL_MIN);
}

/* Gaussian elimination on a batch of rows, and then by them on all the rest. */
static void eliminate_batch(const hessian *system, int64_t first, double rate) {
    const simd_loops *loops = system->run->loops;
    const int64_t stride = system->stride, end = smaller(first + BATCH, system->size);
    double weights[BATCH];
    triangle_update update = {.rows = system->factor + first * stride,
                              .weights = weights,
                              .matrix = system->factor,
                              .width = system->size,
                              .stride = stride};
    for (int64_t i = first; i < end; i++) {
        double *row = system->factor + i * stride;
        if (i % TRIANGLE_TILE_ROWS == 0) {
            update.count = i - first;
            update.first = i;
            update.end = i + TRIANGLE_TILE_ROWS;
            loops->linear->update_triangle(&update);
        }
        for (int64_t k = update.first; k < i; k++) {
            const double *above = system->factor + k * stride + i;
            loops->add_multiple(weights[k - first] * *above, above, row + i, system->size - i);
        }
        row[i] = maximum(row[i], least_pivot(system, i, rate));
        weights[i - first] = -1 / row[i];
    }
    update.count = BATCH;
    update.first = first + BATCH;
    update_on_threads(system, update);
}

void wolfe_hessian_solve(hessian *system, double rate, double *x) {
    const simd_loops *loops = system->run->loops;
    const int64_t size = system->size, stride = system->stride;
    add_waiting(system);
    for (int64_t i = 0; i < size; i++) {
        double *restrict row = system->factor + i * stride;
        for (int64_t j = i - i % TRIANGLE_PADDING; j < stride; j++)
            row[j] = rate * system->sum[i * stride + j];
    }
    team *ranks = system->run->qp.ranks;
    wolfe_team_reduce(ranks, REDUCE_SUM, system->factor, size * stride, 1);
    for (int group = 0; group < 2; group++)
        system->all_free[group] = team_count(ranks, system->free_count[group]);
    for (int64_t i = 0; i < size; i++) {
        system->diagonal[i] = system->factor[i * stride + i];
        system->factor[i * stride + i] += i < system->run->dimension;
    }
    for (int64_t first = 0; first < size; first += BATCH)
        eliminate_batch(system, first, rate);
    for (int64_t i = 0; i < size; i++) {
        const double *row = system->factor + i * stride + i;
        loops->add_multiple(-x[i] / *row, row + 1, x + i + 1, size - i - 1);
    }
    for (int64_t i = size - 1; i >= 0; i--) {
        const double *row = system->factor + i * stride + i;
        x[i] = (x[i] - loops->dot(row + 1, x + i + 1, size - i - 1)) / *row;
    }
    wolfe_team_broadcast(ranks, x, size * (int64_t)sizeof *x, LEADER);
}
