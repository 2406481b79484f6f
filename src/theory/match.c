/* Matching support vectors to rows: by number if the model has them, otherwise by search. */
#include "theory/match.h"

#include "base/number.h"
#include "base/status.h"
#include "kernel/external.h"

#include <stdlib.h>

/* A row as it is compared: its class, then its non-zeros, in the model's columns. */
typedef struct labelled_row {
    matrix_row entries;
    int32_t class_number, number;
    int shift;
} labelled_row;

typedef struct matcher {
    arena memory;
    const wolfe_model *model;
    const wolfe_matrix *rows;
    const int32_t *class_of;
    int32_t *matched, *twin;
    bool *claimed;         /* by row */
    labelled_row *waiting; /* the unmatched support vectors, sorted */
    int32_t *served;       /* at the first of a run of equal ones: how many of them have a row */
    scratch rounded;
} matcher;

static labelled_row data_row(const matcher *job, int32_t row) {
    return (labelled_row){row_of(job->rows, row), job->class_of ? job->class_of[row] : 0, row,
                          column_shift(job->rows, &job->model->support)};
}

static labelled_row support_vector(const matcher *job, int32_t s) {
    return (labelled_row){row_of(&job->model->support, s),
                          job->class_of ? job->model->support_class[s] : 0, s, 0};
}

static int64_t next_nonzero(matrix_row entries, int64_t k) {
    while (k < entries.count && entry_value(entries, k) == 0)
        k++;
    return k;
}

static int order(double a, double b) {
    return (a > b) - (a < b);
}

static int compare_rows(const void *first, const void *second) {
    const labelled_row *a = first, *b = second;
    int result = order(a->class_number, b->class_number);
    for (int64_t i = 0, j = 0; result == 0; i++, j++) {
        i = next_nonzero(a->entries, i);
        j = next_nonzero(b->entries, j);
        if (i == a->entries.count || j == b->entries.count)
            return (i < a->entries.count) - (j < b->entries.count);
        result = order((double)(entry_column(a->entries, i) + a->shift),
                       (double)(entry_column(b->entries, j) + b->shift));
        if (result == 0)
            result = order(entry_value(a->entries, i), entry_value(b->entries, j));
    }
    return result;
}

static void match_by_number(const matcher *job) {
    for (int32_t s = 0; s < job->model->support.rows; s++) {
        const int64_t row = job->model->support_rows[s];
        if (row >= job->rows->rows)
            continue;
        const labelled_row vector = support_vector(job, s), named = data_row(job, (int32_t)row);
        if (compare_rows(&vector, &named) == 0)
            job->matched[s] = named.number;
    }
}

/* Replaces the entries by what LIBSVM's model format would make of them. */
static wolfe_status round_as_written(matcher *job, matrix_row *entries) {
    double *values = SCRATCH(&job->memory, &job->rounded, double, entries->count + 1);
    if (!values)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < entries->count; k++) {
        values[k] = entry_value(*entries, k);
        if (values[k] != 0) {
            char text[32];
            const char *end = NULL;
            wolfe_format_text(text, sizeof text, "%.8g", values[k]);
            values[k] = wolfe_parse_real(text, &end);
        }
    }
    *entries = (matrix_row){entries->count, values, WOLFE_DOUBLE, 1, entries->indices};
    return WOLFE_OK;
}

/* Gives the row to the next waiting vector that equals it, if there is one. */
static void offer(matcher *job, int64_t count, const labelled_row *row) {
    int64_t first = 0;
    for (int64_t span = count; span > 0; span /= 2)
        first += compare_rows(&job->waiting[first + span / 2], row) < 0 ? span - span / 2 : 0;
    if (first == count || compare_rows(&job->waiting[first], row) != 0)
        return;
    job->twin[row->number] = job->waiting[first].number;
    const int64_t next = first + job->served[first];
    if (next < count && compare_rows(&job->waiting[next], row) == 0) {
        job->matched[job->waiting[next].number] = row->number;
        job->claimed[row->number] = true;
        job->served[first]++;
    }
}

static wolfe_status match_by_search(matcher *job, bool rounded) {
    int64_t count = 0;
    for (int32_t s = 0; s < job->model->support.rows; s++) {
        job->served[s] = 0;
        if (job->matched[s] < 0)
            job->waiting[count++] = support_vector(job, s);
    }
    qsort(job->waiting, (size_t)count, sizeof *job->waiting, compare_rows);
    for (int32_t i = 0; i < job->rows->rows && count > 0; i++) {
        if (job->claimed[i])
            continue;
        labelled_row row = data_row(job, i);
        if (rounded && round_as_written(job, &row.entries) != WOLFE_OK)
            return WOLFE_ERROR_MEMORY;
        offer(job, count, &row);
    }
    return WOLFE_OK;
}

static int32_t *unmatched(arena *owner, int64_t count) {
    int32_t *numbers = NEW(owner, int32_t, count);
    for (int64_t k = 0; numbers && k < count; k++)
        numbers[k] = -1;
    return numbers;
}

wolfe_status wolfe_search_support(const wolfe_model *model, const wolfe_matrix *rows,
                                  const int32_t *class_of, arena *owner, matches *found) {
    *found = (matches){unmatched(owner, model->support.rows), unmatched(owner, rows->rows)};
    if (!found->row || !found->twin)
        return WOLFE_ERROR_MEMORY;
    matcher job = {.model = model, rows, class_of, found->row, found->twin};
    job.claimed = NEW_ZEROS(&job.memory, bool, rows->rows);
    job.waiting = NEW(&job.memory, labelled_row, model->support.rows);
    job.served = NEW(&job.memory, int32_t, model->support.rows);
    /* Exact matches come first, as a file with all 17 digits can tell close rows apart. */
    wolfe_status status = job.memory.failed ? WOLFE_ERROR_MEMORY : match_by_search(&job, false);
    if (status == WOLFE_OK && !model->support_rows)
        status = match_by_search(&job, true);
    wolfe_arena_release(&job.memory);
    return status;
}

wolfe_status wolfe_match_support(const wolfe_model *model, const wolfe_matrix *rows,
                                 const int32_t *class_of, arena *owner, matches *found) {
    wolfe_matrix serials;
    if (model->options.kernel == WOLFE_PRECOMPUTED) {
        TRY(wolfe_copy_serials(rows, NULL, rows->rows, owner, &serials));
        rows = &serials;
    }
    if (!model->support_rows)
        return wolfe_search_support(model, rows, class_of, owner, found);
    *found = (matches){.row = unmatched(owner, model->support.rows)};
    if (!found->row)
        return WOLFE_ERROR_MEMORY;
    match_by_number(&(matcher){.model = model, rows, class_of, found->row});
    return WOLFE_OK;
}
