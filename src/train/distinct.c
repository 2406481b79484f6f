/* Finding equal rows, by hashing. */
#include "train/distinct.h"

#include "base/arithmetic.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "base/status.h"

#include <string.h>

/* Merging only saves time, so a row that collides too often is left alone: no input is slow. */
enum { ROWS_PER_TASK = 2048, MOST_PROBES = 32, LOOK_AHEAD = 16 };

typedef struct hashing {
    const points *placed;
    const int32_t *class_of;
    const double *targets, *weights;
    uint64_t *hashes;
} hashing;

static uint64_t mix(uint64_t x) {
    x = (x ^ x >> 32) * 0x9E3779B97F4A7C15U;
    return x ^ x >> 29;
}

static wolfe_status hash_rows(void *context, int64_t task, int worker) {
    (void)worker;
    const hashing *job = context;
    const int64_t end = smaller((task + 1) * ROWS_PER_TASK, job->placed->in[WOLFE_DOUBLE].count);
    for (int64_t i = task * ROWS_PER_TASK; i < end; i++) {
        const matrix_row row = point_of(job->placed, i);
        uint64_t hash = job->targets ? bits_of(job->targets[i]) : (uint64_t)job->class_of[i];
        for (int64_t k = 0; k < row.count; k++)
            hash += mix(bits_of(entry_value(row, k)) +
                        (uint64_t)entry_column(row, k) * 0xD6E8FEB86659FD93U);
        job->hashes[i] = mix(hash);
    }
    return WOLFE_OK;
}

static bool are_equal(const hashing *job, int64_t i, int64_t j) {
    if (job->hashes[i] != job->hashes[j] || job->class_of[i] != job->class_of[j] ||
        (job->targets && job->targets[i] != job->targets[j]))
        return false;
    const matrix_row a = point_of(job->placed, i), b = point_of(job->placed, j);
    const size_t count = (size_t)a.count;
    return a.count == b.count && memcmp(a.values, b.values, count * sizeof(double)) == 0 &&
           (!a.indices || memcmp(a.indices, b.indices, count * sizeof(int32_t)) == 0);
}

/* Goes from the last row to the first, so that each set ends up headed by its earliest row. */
static void link_equal_rows(const hashing *job, int32_t *table, uint64_t mask,
                            const distinct_rows *distinct) {
    for (int64_t i = job->placed->in[WOLFE_DOUBLE].count - 1; i >= 0; i--) {
        __builtin_prefetch(&table[job->hashes[larger(i - LOOK_AHEAD, 0)] & mask]);
        distinct->next[i] = -1;
        distinct->weight[i] = job->weights ? job->weights[i] : 1;
        for (uint64_t probe = 0; probe < MOST_PROBES && distinct->weight[i] > 0; probe++) {
            int32_t *head = &table[(job->hashes[i] + probe) & mask];
            if (*head >= 0 && !are_equal(job, i, *head))
                continue;
            if (*head >= 0) {
                distinct->next[i] = *head;
                distinct->weight[i] += distinct->weight[*head];
                distinct->weight[*head] = 0;
            }
            *head = (int32_t)i;
            break;
        }
    }
}

static void sort_by_class(const class_table *classes, int64_t rows, const distinct_rows *distinct) {
    int64_t *fill = distinct->class_start + 1; /* each class's start, until it has been filled */
    for (int64_t i = 0; i < rows; i++)
        fill[classes->class_of[i] + 1] += distinct->weight[i] > 0;
    for (int64_t k = 0; k < classes->count; k++)
        fill[k + 1] += fill[k];
    for (int64_t i = 0; i < rows; i++)
        if (distinct->weight[i] > 0)
            distinct->first[fill[classes->class_of[i]]++] = (int32_t)i;
}

wolfe_status wolfe_find_distinct(const points *placed, const class_table *classes,
                                 const double *targets, const double *weights, int threads,
                                 arena *owner, distinct_rows *distinct) {
    const int64_t rows = placed->in[WOLFE_DOUBLE].count;
    int64_t slots = 1;
    while (slots < 2 * rows)
        slots *= 2;
    *distinct =
        (distinct_rows){NEW_ZEROS(owner, int64_t, classes->count + 2), NEW(owner, int32_t, rows),
                        NEW(owner, double, rows), NEW(owner, int32_t, rows)};
    hashing job = {placed, classes->class_of, targets, weights, NEW(owner, uint64_t, rows)};
    int32_t *table = NEW(owner, int32_t, slots);
    if (owner->failed)
        return WOLFE_ERROR_MEMORY;
    memset(table, -1, (size_t)slots * sizeof *table);
    TRY(wolfe_parallel_for(divide_up(rows, ROWS_PER_TASK), threads, hash_rows, &job));
    link_equal_rows(&job, table, (uint64_t)slots - 1, distinct);
    sort_by_class(classes, rows, distinct);
    wolfe_deallocate(owner, table);
    wolfe_deallocate(owner, job.hashes);
    return WOLFE_OK;
}
