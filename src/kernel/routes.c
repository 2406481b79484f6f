/* Kernel values by the fused tile, an inverted index, BLAS, or the caller. */
#include "kernel/routes.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "blas/blas.h"
#include "kernel/external.h"

#include <string.h>

enum {
    BLAS_BLOCK = 3 * ROW_PADDING, /* rows and columns of one matrix product */
    BLAS_LEAST_DIMENSION = 256,
    BLAS_MOST_DIMENSION = 1 << 14, /* bounds the gathered copies */
    INDEXED_COLUMNS = 12 * ROW_PADDING,
    MOST_INDEXED_ENTRIES = 1 << 20, /* unless one panel has more */
    EXTERNAL_ROWS = 4 * TILE_ROWS,
    EXTERNAL_COLUMNS = 4 * ROW_PADDING /* of one request */
};

static wolfe_status run_tiles(const simd_loops *loops, const gram_job *job, int64_t first,
                              int64_t count, gram_worker *worker) {
    const point_set *set = job->columns.points;
    const int64_t features = set->offsets && job->map.direct ? 0 : set->dimension;
    void *panel = wolfe_scratch(&worker->memory, &worker->panel, features * loops->panel_width,
                                scalar_size(loops->scalar));
    if (!panel)
        return WOLFE_ERROR_MEMORY;
    for (int64_t j = first; j < first + count; j += loops->panel_width)
        loops->gram_panel(job, j, panel);
    return WOLFE_OK;
}

static int64_t count_entries(selection from, int64_t first, int64_t end) {
    const int64_t *offsets = from.points->offsets;
    int64_t entries = 0;
    for (int64_t j = first; j < end; j++)
        entries += offsets[from.index[j] + 1] - offsets[from.index[j]];
    return entries;
}

static wolfe_status index_and_run(const simd_loops *loops, const gram_job *job, int64_t first,
                                  int64_t count, int64_t entries, gram_worker *worker) {
    if (entries >= INT32_MAX - 2 * POSTING_STRIDE)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "sparse rows with over 2^23 entries each are too long");
    arena *memory = &worker->memory;
    const size_t size = scalar_size(loops->scalar);
    const int64_t features = job->columns.points->dimension, width = round_up(count, ROW_PADDING);
    const int64_t row_entries = TILE_ROWS * job->rows.points->longest + 1;
    const int64_t listed = entries + POSTING_STRIDE + 1;
    char *postings = wolfe_scratch(memory, &worker->postings, listed, size + sizeof(uint16_t));
    char *common = wolfe_scratch(memory, &worker->rows, row_entries, size + sizeof(int32_t));
    inverted_index index = {
        .slot_of = SCRATCH(memory, &worker->slots, int32_t, features),
        .lists = SCRATCH(memory, &worker->lists, posting_list, smaller(features, entries) + 2),
        .values = postings,
        .panels = wolfe_scratch(memory, &worker->panel, entries + width, PANEL_BYTES_PER_ENTRY),
        .products = wolfe_scratch(memory, &worker->products, TILE_ROWS * width, size),
        .common_values = common};
    if (memory->failed)
        return WOLFE_ERROR_MEMORY;
    index.columns = (uint16_t *)(postings + (size_t)listed * size);
    index.common_rows = (int32_t *)(common + (size_t)row_entries * size);
    if (worker->clear_slots < features) {
        memset(index.slot_of, 0, (size_t)features * sizeof *index.slot_of);
        worker->clear_slots = features;
    }
    loops->gram_indexed(job, first, count, &index);
    return WOLFE_OK;
}

static wolfe_status run_indexed(const simd_loops *loops, const gram_job *job, int64_t first,
                                int64_t count, gram_worker *worker) {
    gram_job part = *job;
    for (int64_t start = first, end = first; start < first + count; start = end) {
        int64_t entries = 0;
        while (end < first + count && entries < MOST_INDEXED_ENTRIES) {
            const int64_t next = smaller(end + loops->panel_width, first + count);
            entries += count_entries(job->columns, end, next);
            end = next;
        }
        TRY(index_and_run(loops, &part, start, end - start, entries, worker));
        part.lower_only = false; /* the diagonal no longer starts at row 0 */
    }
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

static wolfe_status run_blas(const simd_loops *loops, const gram_job *job, int64_t first,
                             int64_t count, gram_worker *worker) {
    if (!wolfe_blas_usable())
        return run_tiles(loops, job, first, count, worker);
    const int64_t dimension = job->rows.points->dimension;
    const size_t size = scalar_size(loops->scalar), point_bytes = (size_t)dimension * size;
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
        wolfe_blas_products(loops->scalar, (int)row_count, (int)count, (int)dimension,
                            gather(job->rows, i, row_count, point_bytes, row_buffer), columns,
                            products, BLAS_BLOCK);
        loops->gram_from_products(job, i, row_count, first, count, products, BLAS_BLOCK);
    }
    return WOLFE_OK;
}

/* Stores or sums `count` rows of values, from row `top` and column `first` of the job. */
static void consume_values(const simd_loops *loops, const gram_job *job, int64_t top, int64_t count,
                           int64_t first, int64_t width, const double *values) {
    const int64_t padded = round_up(width, ROW_PADDING);
    for (int64_t i = top; i < top + count; i++, values += width) {
        if (!job->block)
            loops->add_multiple(job->weights[i], values, job->sums + first, width);
        for (int64_t j = 0; job->block && j < padded; j++)
            ((double *)job->block[i])[first + j] = j < width ? values[j] : 0;
    }
}

static wolfe_status run_external(const simd_loops *loops, const gram_job *job, int64_t first,
                                 int64_t count, gram_worker *worker) {
    double *values = SCRATCH(&worker->memory, &worker->products, double,
                             (int64_t)EXTERNAL_ROWS *EXTERNAL_COLUMNS);
    int32_t *numbers =
        SCRATCH(&worker->memory, &worker->rows, int32_t, EXTERNAL_ROWS + EXTERNAL_COLUMNS);
    if (worker->memory.failed)
        return WOLFE_ERROR_MEMORY;
    const selection columns = {job->columns.points, job->columns.index + first, count};
    for (int64_t i = 0; i < job->rows.count; i += EXTERNAL_ROWS) {
        const selection rows = {job->rows.points, job->rows.index + i,
                                smaller(EXTERNAL_ROWS, job->rows.count - i)};
        TRY(wolfe_external_values(&job->map, rows, columns, numbers, values));
        consume_values(loops, job, i, rows.count, first, columns.count, values);
    }
    return WOLFE_OK;
}

const gram_route *wolfe_gram_route(const gram_job *job) {
    static const gram_route TILES = {run_tiles, 0, false}, BLAS = {run_blas, BLAS_BLOCK, true},
                            INDEXED = {run_indexed, INDEXED_COLUMNS, false},
                            EXTERNAL = {run_external, EXTERNAL_COLUMNS, false};
    const point_set *set = job->columns.points;
    if (set->external)
        return &EXTERNAL;
    if (job->map.direct || on_lattice(job))
        return &TILES;
    if (set->offsets)
        return set->dimension > MOST_PACKED_DIMENSION ? &INDEXED : &TILES;
    return set->dimension >= BLAS_LEAST_DIMENSION && set->dimension <= BLAS_MOST_DIMENSION ? &BLAS
                                                                                           : &TILES;
}
