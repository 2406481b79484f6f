/* Making the problems that the ranks bring into shards of one. A rank with no rows has no say. */
#include "data/joining.h"

#include "base/hash.h"

#include <inttypes.h>
#include <math.h>

/* The greatest of a trait among the ranks that have rows, and whether they differ in it. */
static int64_t poll_trait(team *ranks, const wolfe_problem *own, int64_t trait, bool *differs) {
    const bool has_say = own->matrix.rows > 0;
    double extremes[2] = {has_say ? (double)trait : 0, has_say ? -(double)trait : -INFINITY};
    wolfe_team_reduce(ranks, REDUCE_GREATEST, extremes, 2, 1);
    *differs = extremes[0] > -extremes[1];
    return (int64_t)extremes[0];
}

static wolfe_status require_trait(team *ranks, const wolfe_problem *own, const char *what,
                                  bool *trait) {
    bool differs = false;
    *trait = poll_trait(ranks, own, *trait, &differs);
    return differs ? FAIL(WOLFE_ERROR_ARGUMENT, "some ranks have %s and some do not", what)
                   : WOLFE_OK;
}

/* One rank's file may use index 0, and another's not. */
static wolfe_status renumber_from_0(wolfe_matrix *rows, arena *owner) {
    int32_t *indices = NEW(owner, int32_t, rows->offsets[rows->rows]);
    if (!indices)
        return WOLFE_ERROR_MEMORY;
    if (rows->columns++ == MAX_COLUMNS)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "more than the limit of %d columns", MAX_COLUMNS);
    for (int64_t k = rows->offsets[0]; k < rows->offsets[rows->rows]; k++)
        indices[k] = rows->indices[k] + 1;
    rows->indices = indices;
    return WOLFE_OK;
}

static wolfe_status join_matrices(team *ranks, const wolfe_problem *own, arena *owner,
                                  wolfe_matrix *rows) {
    static const int64_t NO_OFFSETS[1] = {0};
    static const int32_t NO_INDICES[1] = {0};
    bool sparse = is_sparse(rows), from_text = rows->numbering != NUMBERED_BY_POSITION;
    bool differs = false;
    TRY(require_trait(ranks, own, "sparse rows", &sparse));
    TRY(require_trait(ranks, own, "rows from LIBSVM text", &from_text));
    const bool from_0 = poll_trait(ranks, own, rows->numbering == NUMBERED_FROM_0, &differs);
    if (rows->rows == 0) {
        rows->offsets = sparse ? NO_OFFSETS : NULL;
        rows->indices = sparse ? NO_INDICES : NULL;
    } else if (from_0 && rows->numbering == NUMBERED_FROM_1) {
        TRY(renumber_from_0(rows, owner));
    }
    rows->numbering = !from_text ? NUMBERED_BY_POSITION
                      : from_0   ? NUMBERED_FROM_0
                                 : NUMBERED_FROM_1;
    const int64_t columns = poll_trait(ranks, own, rows->columns, &differs);
    if (!sparse && rows->rows > 0 && rows->columns < columns)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "its dense rows have %" PRId64 " columns, and another rank's %" PRId64,
                    rows->columns, columns);
    rows->columns = columns;
    return WOLFE_OK;
}

static wolfe_status number_rows(team *ranks, const wolfe_problem *own, arena *owner, shard *part) {
    const int64_t count = own->matrix.rows, first = wolfe_team_count_before(ranks, count);
    if (part->rows > MAX_ROWS)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "more than the limit of %d rows", MAX_ROWS);
    /* The reader's numbers hold only if these ranks have all that it dealt, each row once. */
    uint64_t mismatch = 0;
    for (int64_t i = 0; own->row_numbers && i < count; i++)
        mismatch +=
            hash_word(0, (uint64_t)own->row_numbers[i]) - hash_word(0, (uint64_t)(first + i));
    const bool whole = wolfe_team_add_bits(ranks, mismatch) == 0;
    part->numbers = own->row_numbers;
    if (!team_any(ranks, !own->row_numbers) && whole)
        return WOLFE_OK;
    int64_t *numbers = NEW(owner, int64_t, count);
    if (!(part->numbers = numbers))
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i < count; i++)
        numbers[i] = first + i;
    return WOLFE_OK;
}

static uint64_t schema_fingerprint(const wolfe_schema *schema) {
    uint64_t hash = 0;
    for (int64_t c = 0; schema && c < schema->column_count; c++) {
        const schema_column *column = &schema->columns[c];
        hash = hash_word(hash_word(hash_text(hash, column->name), column->role),
                         bits_of(column->fill));
        for (int64_t k = 0; k < column->category_count; k++)
            hash = hash_text(hash, column->categories[k]);
    }
    return hash;
}

static wolfe_status join_row_values(team *ranks, arena *owner, wolfe_problem *joined) {
    static const double NO_LABELS[1] = {0};
    static const int32_t NO_FOLDS[1] = {0};
    bool labelled = joined->labels, folded = joined->folds;
    TRY(require_trait(ranks, joined, "labels", &labelled));
    TRY(require_trait(ranks, joined, "folds", &folded));
    if (joined->matrix.rows == 0) {
        joined->labels = labelled ? NO_LABELS : NULL;
        joined->folds = folded ? NO_FOLDS : NULL;
    }
    double weight = 0;
    for (int64_t i = 0; i < joined->matrix.rows; i++)
        weight += sample_weight(joined, i);
    if (!isfinite(team_sum(ranks, weight)))
        return FAIL(WOLFE_ERROR_DATA, "the sum of all ranks' weights is beyond double precision");
    if (!team_any(ranks, joined->weights) || joined->weights)
        return WOLFE_OK;
    double *ones = NEW(owner, double, joined->matrix.rows);
    if (!(joined->weights = ones))
        return WOLFE_ERROR_MEMORY;
    for (int64_t i = 0; i < joined->matrix.rows; i++)
        ones[i] = 1;
    return WOLFE_OK;
}

wolfe_status wolfe_join_problems(team *ranks, const wolfe_problem *own, arena *owner,
                                 wolfe_problem *joined) {
    *joined = *own;
    if (!wolfe_team_agrees(ranks, schema_fingerprint(own->schema)))
        return FAIL(WOLFE_ERROR_DATA,
                    "the ranks' tables differ in their columns, categories or filled values; read "
                    "one table with wolfe_mpi_read");
    TRY(join_matrices(ranks, own, owner, &joined->matrix));
    TRY(join_row_values(ranks, owner, joined));
    shard *part = NEW(owner, shard, 1);
    if (!(joined->matrix.shard = part))
        return WOLFE_ERROR_MEMORY;
    *part = (shard){.ranks = ranks, .rows = team_count(ranks, own->matrix.rows)};
    part->entries = team_count(ranks, stored_entries(&joined->matrix));
    return number_rows(ranks, own, owner, part);
}

uint64_t wolfe_problem_fingerprint(const wolfe_problem *problem) {
    const wolfe_matrix *rows = &problem->matrix;
    uint64_t sum = 0;
    for (int64_t i = 0; i < rows->rows; i++) {
        const matrix_row row = row_of(rows, i);
        uint64_t hash =
            hash_word((uint64_t)row_number(rows, i), bits_of(sample_weight(problem, i)));
        hash = hash_word(hash, problem->labels ? bits_of(problem->labels[i]) : 0);
        hash = hash_word(hash, problem->folds ? (uint64_t)problem->folds[i] + 2 : 0);
        for (int64_t k = 0; k < row.count; k++)
            if (entry_value(row, k) != 0)
                hash =
                    hash_word(hash + (uint64_t)entry_column(row, k), bits_of(entry_value(row, k)));
        sum += hash;
    }
    const uint64_t whole[] = {wolfe_team_add_bits(ranks_of(rows), sum), (uint64_t)rows->columns,
                              (uint64_t)first_index(rows), schema_fingerprint(problem->schema)};
    return hash_bytes(0, whole, sizeof whole);
}
