/* Serving the solver's requests from stored rows where there are any, and from the Gram engine. */
#include "cache/cache.h"

#include "base/arithmetic.h"
#include "base/parallel.h"
#include "base/status.h"
#include "cache/sharing.h"
#include "kernel/spectrum.h"

#include <string.h>

enum { COLUMNS_PER_TASK = 16 * ROW_PADDING, ROWS_PER_TASK = 16 };

/* Nanoseconds per float: to read it back, and the least to compute that repays storing it. */
static const double READ_COST = 0.2, KEEP_COST = 1.5;

/* Rows that a request treats alike. */
typedef struct batch {
    int64_t count;
    void **memory;
    double *weights;
    int32_t *rows;
} batch;

typedef struct stored_block {
    const kernel_cache *cache;
    wolfe_scalar scalar;
    int64_t row_count;
    row_list columns;
    int64_t run; /* as for pick */
    void **stored;
    void *const *block;
} stored_block;

typedef struct stored_sum {
    const simd_loops *loops;
    batch rows;
    int64_t columns;
    double *sums;
} stored_sum;

wolfe_status wolfe_cache_open(kernel_cache *cache, const frame *coordinates, const points *placed,
                              int64_t budget, int threads) {
    team *ranks = ranks_of(&coordinates->source);
    *cache = (kernel_cache){.coordinates = coordinates,
                            .placed = placed,
                            .budget = (int64_t)team_minimum(ranks, (double)budget),
                            .ranks = ranks};
    /* The ranks decide by these, so all need the same: the mean over their points. */
    const double share =
        (double)coordinates->source.rows / (double)rows_in_all(&coordinates->source);
    for (wolfe_scalar scalar = 0; scalar < 2; scalar++)
        cache->value_costs[scalar] =
            share * wolfe_gram_value_cost(&coordinates->map, &placed->in[scalar], scalar);
    wolfe_team_reduce(ranks, REDUCE_SUM, cache->value_costs, 2, 1);
    return wolfe_gram_open(&cache->engine, &coordinates->map, threads);
}

void wolfe_cache_close(kernel_cache *cache) {
    wolfe_gram_close(&cache->engine);
    wolfe_arena_release(&cache->store.memory);
    wolfe_guest_room_close(&cache->room);
    wolfe_arena_release(&cache->memory);
}

static wolfe_status keep_rows_in(kernel_cache *cache, wolfe_scalar scalar) {
    return wolfe_row_store_reset(&cache->store, cache->budget, cache->row_count,
                                 (int64_t)padded_row_bytes(cache->widest, scalar));
}

wolfe_status wolfe_cache_select(kernel_cache *cache, row_list point_of) {
    const bool in_float = cache->placed->float_is_safe;
    cache->point_of = point_of;
    cache->kept = in_float ? WOLFE_FLOAT : WOLFE_DOUBLE;
    cache->keeps_rows = value_cost(cache, cache->kept) >= KEEP_COST * (in_float ? 1 : 2.5);
    cache->is_whole = false;
    cache->filled = 0;
    TRY(wolfe_number_rows(cache));
    if (!cache->keeps_rows)
        return WOLFE_OK;
    /* In more dimensions than there are points, nearly all are support vectors. Half the matrix in
     * double then costs less than most of it in float and an audit. */
    const selection all = {&cache->placed->in[WOLFE_DOUBLE], point_of.at, point_of.count};
    double dimension = -1;
    if (!cache->ranks && !all.points->external && cache->engine.map.kind != WOLFE_LINEAR)
        TRY(wolfe_effective_dimension(&cache->engine, all, &dimension));
    if (dimension >= (double)all.count) {
        TRY(keep_rows_in(cache, WOLFE_DOUBLE));
        cache->is_whole = cache->store.capacity >= all.count;
    }
    cache->kept = cache->is_whole ? WOLFE_DOUBLE : cache->kept;
    return cache->is_whole ? WOLFE_OK : keep_rows_in(cache, cache->kept);
}

wolfe_status wolfe_cache_fill(kernel_cache *cache, int64_t count) {
    const int64_t rows = cache->point_of.count;
    void **block = SCRATCH(&cache->memory, &cache->stored, void *, rows);
    if (!block)
        return WOLFE_ERROR_MEMORY;
    for (int32_t row = 0; cache->filled == 0 && row < rows; row++)
        TRY(wolfe_row_store_admit(&cache->store, row, rows, &block[row]));
    const selection all = {&cache->placed->in[WOLFE_DOUBLE], cache->point_of.at, rows};
    return wolfe_gram_whole(&cache->engine, all, block, count, &cache->filled);
}

static batch empty_batch(kernel_cache *cache, scratch *space, int64_t most) {
    const size_t entry = sizeof(void *) + sizeof(double) + sizeof(int32_t);
    double *weights = wolfe_scratch(&cache->memory, space, most, entry);
    if (!weights)
        return (batch){0};
    void **memory = (void **)(weights + most);
    return (batch){0, memory, weights, (int32_t *)(memory + most)};
}

static void append(batch *rows, void *memory, double weight, int32_t row) {
    rows->memory[rows->count] = memory;
    rows->weights[rows->count] = weight;
    rows->rows[rows->count++] = row;
}

static wolfe_status compute_rows(kernel_cache *cache, wolfe_scalar scalar, batch rows,
                                 selection columns) {
    selection found;
    TRY(wolfe_fetch_points(cache, scalar, (row_list){rows.rows, rows.count}, EVERY_RANK, &found));
    return wolfe_gram_block(&cache->engine, scalar, found, columns, rows.memory);
}

static selection columns_of(kernel_cache *cache, wolfe_scalar scalar, row_list columns) {
    int32_t *index = SCRATCH(&cache->memory, &cache->column_points, int32_t, columns.count);
    for (int64_t j = 0; index && j < columns.count; j++)
        index[j] = cache->point_of.at[columns.at[j]];
    return (selection){&cache->placed->in[scalar], index, columns.count};
}

/* Finds each row's stored copy, or NULL. Absent rows are computed and stored first if `columns` is
 * enough of a row to be worth the whole. */
static wolfe_status look_up(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                            int64_t columns, void ***stored) {
    *stored = SCRATCH(&cache->memory, &cache->stored, void *, rows.count);
    batch admitted = empty_batch(cache, &cache->admitted, rows.count);
    if (cache->memory.failed || !admitted.memory)
        return WOLFE_ERROR_MEMORY;
    const bool keeps = cache->is_whole || (cache->keeps_rows && scalar == cache->kept);
    const bool admits = keeps && columns * 4 >= cache->row_count;
    for (int64_t i = 0; i < rows.count; i++) {
        void **memory = &(*stored)[i];
        *memory = keeps ? wolfe_row_store_find(&cache->store, rows.at[i]) : NULL;
        if (*memory || !admits)
            continue;
        TRY(wolfe_row_store_admit(&cache->store, rows.at[i], rows.count, memory));
        if (*memory)
            append(&admitted, *memory, 0, rows.at[i]);
    }
    const selection all = {&cache->placed->in[scalar], cache->point_of.at, cache->point_of.count};
    return compute_rows(cache, scalar, admitted, all);
}

static matrix_row stored_row(const kernel_cache *cache, const void *memory) {
    return (matrix_row){cache->point_of.count, memory, cache->kept, 1, NULL};
}

/* part[j] = whole[columns[j]], where the first `run` columns are in their own places. */
static void pick(matrix_row whole, row_list columns, int64_t run, wolfe_scalar scalar,
                 void *restrict part) {
#define PICK(from, to)                                                                             \
    for (int64_t j = 0; j < run; j++)                                                              \
        ((to *)part)[j] = (to)((const from *)whole.values)[j];                                     \
    for (int64_t j = run; j < columns.count; j++)                                                  \
        ((to *)part)[j] = (to)((const from *)whole.values)[columns.at[j]];
    if (whole.scalar == WOLFE_FLOAT) {
        PICK(float, float)
    } else if (scalar == WOLFE_FLOAT) {
        PICK(double, float)
    } else {
        PICK(double, double)
    }
#undef PICK
}

static wolfe_status pick_rows(void *context, int64_t task, int worker) {
    (void)worker;
    const stored_block *job = context;
    const int64_t end = smaller((task + 1) * ROWS_PER_TASK, job->row_count);
    for (int64_t i = task * ROWS_PER_TASK; i < end; i++)
        if (job->stored[i])
            pick(stored_row(job->cache, job->stored[i]), job->columns, job->run, job->scalar,
                 job->block[i]);
    return WOLFE_OK;
}

wolfe_status wolfe_cache_panel(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                               row_list columns, int64_t all_columns, void *const *block) {
    stored_block job = {cache, scalar, rows.count, columns, .block = block};
    batch computed = empty_batch(cache, &cache->computed, rows.count);
    const selection wanted = columns_of(cache, scalar, columns);
    if (!computed.memory)
        return WOLFE_ERROR_MEMORY;
    TRY(look_up(cache, scalar, rows, all_columns, &job.stored));
    while (job.run < columns.count && columns.at[job.run] == job.run)
        job.run++;
    for (int64_t i = 0; i < rows.count; i++)
        if (!job.stored[i])
            append(&computed, block[i], 0, rows.at[i]);
    const int threads = wolfe_threads_worth((double)((rows.count - computed.count) * columns.count),
                                            cache->engine.threads);
    TRY(wolfe_parallel_for(divide_up(rows.count, ROWS_PER_TASK), threads, pick_rows, &job));
    return compute_rows(cache, scalar, computed, wanted);
}

static wolfe_status sum_stored_part(void *context, int64_t task, int worker) {
    (void)worker;
    const stored_sum *job = context;
    const int64_t first = task * COLUMNS_PER_TASK;
    const int64_t count = smaller(COLUMNS_PER_TASK, job->columns - first);
    memset(job->sums + first, 0, (size_t)count * sizeof *job->sums);
    job->loops->combine_rows(job->rows.memory, job->rows.weights, job->rows.count, first, count,
                             job->sums + first);
    return WOLFE_OK;
}

/* Streaming whole rows beats picking columns out of them until there is less than one per line. */
static wolfe_status sum_stored(kernel_cache *cache, batch rows, row_list columns, double *sums) {
    const int64_t width = cache->point_of.count;
    if (rows.count == 0 || columns.count * 16 < width) {
        for (int64_t i = 0; i < rows.count; i++) {
            const matrix_row whole = stored_row(cache, rows.memory[i]);
            for (int64_t j = 0; j < columns.count; j++)
                sums[j] += rows.weights[i] * entry_value(whole, columns.at[j]);
        }
        return WOLFE_OK;
    }
    stored_sum job = {cache->engine.simd->loops[cache->kept], rows, width,
                      SCRATCH(&cache->memory, &cache->sums, double, width)};
    if (!job.sums)
        return WOLFE_ERROR_MEMORY;
    const int threads =
        wolfe_threads_worth(READ_COST * (double)(rows.count * width), cache->engine.threads);
    TRY(wolfe_parallel_for(divide_up(width, COLUMNS_PER_TASK), threads, sum_stored_part, &job));
    for (int64_t j = 0; j < columns.count; j++)
        sums[j] += job.sums[columns.at[j]];
    return WOLFE_OK;
}

wolfe_status wolfe_cache_accumulate(kernel_cache *cache, wolfe_scalar scalar, row_list rows,
                                    const double *weights, row_list columns, int64_t all_columns,
                                    double *sums) {
    void **stored = NULL;
    batch held = empty_batch(cache, &cache->held, rows.count);
    batch computed = empty_batch(cache, &cache->computed, rows.count);
    const selection wanted = columns_of(cache, scalar, columns);
    if (!held.memory || !computed.memory)
        return WOLFE_ERROR_MEMORY;
    /* A row that has moved will be wanted again, which a callback should not have to pay for. */
    const bool costly = cache->engine.map.kind == WOLFE_CALLBACK;
    TRY(look_up(cache, scalar, rows, costly ? cache->row_count : all_columns, &stored));
    for (int64_t i = 0; i < rows.count; i++)
        append(stored[i] ? &held : &computed, stored[i], weights[i], rows.at[i]);
    TRY(sum_stored(cache, held, columns, sums));
    selection found;
    TRY(wolfe_fetch_points(cache, scalar, (row_list){computed.rows, computed.count}, EVERY_RANK,
                           &found));
    return wolfe_gram_accumulate(&cache->engine, scalar, found, computed.weights, wanted, sums);
}

wolfe_status wolfe_cache_accumulate_mirrored(kernel_cache *cache, row_list all,
                                             const double *weights, int64_t *head, double *sums) {
    const selection members = columns_of(cache, WOLFE_DOUBLE, all);
    if (!members.index)
        return WOLFE_ERROR_MEMORY;
    return cache->ranks
               ? wolfe_mirror_shards(cache, all, members, weights, head, sums)
               : wolfe_gram_accumulate_mirrored(&cache->engine, members, weights, head, sums);
}
