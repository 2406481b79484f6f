/* Sharing a block of the Gram matrix among threads, by columns. */
#include "kernel/gram.h"

#include "base/arithmetic.h"
#include "base/parallel.h"
#include "base/status.h"
#include "blas/blas.h"
#include "kernel/external.h"

#include <string.h>

enum {
    BLAS_BLOCK = 3 * ROW_PADDING, /* rows and columns of one matrix product */
    EXTERNAL_ROWS = 4 * TILE_ROWS,
    EXTERNAL_COLUMNS = 4 * ROW_PADDING, /* of one request */
    MOST_UNSLOTTED_DIMENSION = 512,
    BLAS_LEAST_DIMENSION = 256,
    BLAS_MOST_DIMENSION = 1 << 14 /* bounds the gathered copies */
};

struct gram_worker {
    _Alignas(64) arena memory;
    scratch panel, slots, rows, products;
    int64_t clear_slots;
};

typedef struct shared_job {
    gram_job job;
    const simd_loops *loops;
    struct gram_worker *workers;
    int64_t columns_per_task;
    bool wide;
} shared_job;

wolfe_status wolfe_gram_open(gram *engine, const kernel_map *map, int threads) {
    *engine = (gram){.simd = wolfe_simd_table(), .map = *map, .threads = threads};
    engine->workers = NEW_ZEROS(&engine->memory, struct gram_worker, threads);
    return engine->workers ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

void wolfe_gram_close(gram *engine) {
    for (int worker = 0; engine->workers && worker < engine->threads; worker++)
        wolfe_arena_release(&engine->workers[worker].memory);
    wolfe_arena_release(&engine->memory);
}

double wolfe_gram_value_cost(const point_set *set, wolfe_scalar scalar) {
    if (set->external)
        return set->external->value_cost;
    const double products =
        set->offsets ? 2.5 * (double)set->offsets[set->count] / (double)larger(set->count, 1)
                     : (double)set->dimension;
    return (0.25 + 0.02 * products) * (scalar == WOLFE_FLOAT ? 1 : 2.5);
}

static wolfe_status run_tiles(const shared_job *shared, struct gram_worker *worker, int64_t first,
                              int64_t end) {
    const point_set *set = shared->job.columns.points;
    const int64_t width = shared->loops->panel_width;
    const bool slotted = set->offsets && set->dimension > MOST_UNSLOTTED_DIMENSION;
    const int64_t features =
        slotted ? smaller(set->dimension, width * set->longest) : set->dimension;
    void *panel = wolfe_scratch(&worker->memory, &worker->panel, (features + 1) * width,
                                scalar_size(shared->loops->scalar));
    const int64_t slot_count = slotted ? set->dimension : 0;
    int32_t *slots = SCRATCH(&worker->memory, &worker->slots, int32_t, slot_count);
    if (worker->memory.failed)
        return WOLFE_ERROR_MEMORY;
    if (worker->clear_slots < slot_count) {
        memset(slots, 0, (size_t)slot_count * sizeof *slots);
        worker->clear_slots = slot_count;
    }
    for (int64_t j = first; j < end; j += width)
        shared->loops->gram_panel(&shared->job, j, panel, slotted ? slots : NULL);
    return WOLFE_OK;
}

/* The selected points [first, first + count) side by side: in place if they already are. */
static const void *gather(selection from, int64_t first, int64_t count, size_t point_bytes,
                          char *buffer) {
    const int32_t *index = from.index + first;
    const char *values = from.points->values;
    int64_t run = 1;
    while (run < count && index[run] == index[0] + run)
        run++;
    if (run == count)
        return values + (size_t)index[0] * point_bytes;
    for (int64_t i = 0; i < count; i++)
        memcpy(buffer + (size_t)i * point_bytes, values + (size_t)index[i] * point_bytes,
               point_bytes);
    return buffer;
}

static wolfe_status run_blas(const shared_job *shared, struct gram_worker *worker, int64_t first,
                             int64_t end) {
    const gram_job *job = &shared->job;
    const wolfe_scalar scalar = shared->loops->scalar;
    const int64_t dimension = job->rows.points->dimension, count = end - first;
    const size_t size = scalar_size(scalar), point_bytes = (size_t)dimension * size;
    char *column_buffer = wolfe_scratch(&worker->memory, &worker->panel, BLAS_BLOCK, point_bytes);
    char *row_buffer = wolfe_scratch(&worker->memory, &worker->rows, BLAS_BLOCK, point_bytes);
    void *products =
        wolfe_scratch(&worker->memory, &worker->products, BLAS_BLOCK, BLAS_BLOCK * size);
    if (worker->memory.failed)
        return WOLFE_ERROR_MEMORY;
    if (count % ROW_PADDING != 0) /* the tile reads the padding */
        memset(products, 0, (size_t)smaller(BLAS_BLOCK, job->rows.count) * BLAS_BLOCK * size);

    const void *columns = gather(job->columns, first, count, point_bytes, column_buffer);
    for (int64_t i = 0; i < job->rows.count; i += BLAS_BLOCK) {
        const int64_t row_count = smaller(BLAS_BLOCK, job->rows.count - i);
        wolfe_blas_products(scalar, (int)row_count, (int)count, (int)dimension,
                            gather(job->rows, i, row_count, point_bytes, row_buffer), columns,
                            products, BLAS_BLOCK);
        shared->loops->gram_from_products(job, i, row_count, first, count, products, BLAS_BLOCK);
    }
    return WOLFE_OK;
}

/* Stores or sums `count` rows of values, from row `top` and column `first` of the job. */
static void consume_values(const shared_job *shared, int64_t top, int64_t count, int64_t first,
                           int64_t width, const double *values) {
    const gram_job *job = &shared->job;
    const int64_t padded = round_up(width, ROW_PADDING);
    for (int64_t i = top; i < top + count; i++, values += width) {
        if (!job->block)
            shared->loops->add_multiple(job->weights[i], values, job->sums + first, width);
        for (int64_t j = 0; job->block && j < padded; j++)
            ((double *)job->block[i])[first + j] = j < width ? values[j] : 0;
    }
}

static wolfe_status run_external(const shared_job *shared, struct gram_worker *worker,
                                 int64_t first, int64_t end) {
    const gram_job *job = &shared->job;
    double *values = SCRATCH(&worker->memory, &worker->products, double,
                             (int64_t)EXTERNAL_ROWS *EXTERNAL_COLUMNS);
    int32_t *numbers =
        SCRATCH(&worker->memory, &worker->rows, int32_t, EXTERNAL_ROWS + EXTERNAL_COLUMNS);
    if (worker->memory.failed)
        return WOLFE_ERROR_MEMORY;
    const selection columns = {job->columns.points, job->columns.index + first, end - first};
    for (int64_t i = 0; i < job->rows.count; i += EXTERNAL_ROWS) {
        const selection rows = {job->rows.points, job->rows.index + i,
                                smaller(EXTERNAL_ROWS, job->rows.count - i)};
        TRY(wolfe_external_values(&job->map, rows, columns, numbers, values));
        consume_values(shared, i, rows.count, first, columns.count, values);
    }
    return WOLFE_OK;
}

static wolfe_status run_task(void *context, int64_t task, int worker) {
    const shared_job *shared = context;
    const int64_t first = task * shared->columns_per_task;
    const int64_t end = smaller(first + shared->columns_per_task, shared->job.columns.count);
    if (is_external(shared->job.map.kind))
        return run_external(shared, &shared->workers[worker], first, end);
    if (shared->wide && wolfe_blas_usable())
        return run_blas(shared, &shared->workers[worker], first, end);
    return run_tiles(shared, &shared->workers[worker], first, end);
}

static wolfe_status run(gram *engine, wolfe_scalar scalar, gram_job job) {
    if (job.rows.count == 0 || job.columns.count == 0)
        return WOLFE_OK;
    const point_set *set = job.columns.points;
    const double column_cost = wolfe_gram_value_cost(set, scalar) * (double)(job.rows.count + 16);
    const int threads =
        wolfe_threads_worth(column_cost * (double)job.columns.count, engine->threads);
    shared_job shared = {job, engine->simd->loops[scalar], engine->workers, BLAS_BLOCK,
                         !set->offsets && !job.map.direct &&
                             set->dimension >= BLAS_LEAST_DIMENSION &&
                             set->dimension <= BLAS_MOST_DIMENSION};
    if (shared.wide)
        wolfe_blas_enter();
    else if (set->external)
        shared.columns_per_task =
            smaller(EXTERNAL_COLUMNS, round_up(divide_up(job.columns.count, threads), ROW_PADDING));
    else /* tasks of some ten microseconds */
        shared.columns_per_task =
            round_up((int64_t)(1e4 / column_cost) + 1, shared.loops->panel_width);
    const wolfe_status status = wolfe_parallel_for(
        divide_up(job.columns.count, shared.columns_per_task), threads, run_task, &shared);
    if (shared.wide)
        wolfe_blas_leave();
    return status;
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
