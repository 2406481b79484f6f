/* Turning a table's rows into a problem, by its schema. */
#include "reader/encode.h"

#include <inttypes.h>
#include <math.h>

/* A sparse row has one entry for each feature column, or fewer; a dense one, for each feature. */
typedef struct encoder {
    table *file;
    const char **cells; /* of the current row */
    double *values, *labels, *weights;
    int32_t *indices; /* NULL if dense */
    int64_t *offsets, entries;
} encoder;

wolfe_status wolfe_load_rows(table *file, int64_t most_rows, int64_t most_cells, list *places) {
    file->text.count = places->count = 0;
    while (places->count < most_rows && places->count * file->width < most_cells &&
           file->text.count / (int64_t)sizeof(double) < most_cells) {
        record row;
        TRY(wolfe_table_next(file, &row));
        if (row.count == 0)
            break;
        bool own = true;
        TRY(deal_row(file->deal, first_cell(&file->text, &row),
                     (size_t)(file->text.count - row.start), &own));
        if (!own) {
            file->text.count = row.start;
            continue;
        }
        if (places->count == MAX_ROWS)
            return FAIL_IN_TABLE(file, WOLFE_ERROR_UNSUPPORTED, "more than the limit of %d rows",
                                 MAX_ROWS);
        row_place *place = EXTEND(file->memory, places, row_place, 1);
        if (!place)
            return WOLFE_ERROR_MEMORY;
        *place = (row_place){row.line, row.start};
    }
    return check_dealing(file->deal, file->lines->source->name);
}

static wolfe_status note(table *file, occurrences *seen, int64_t line, const char *cell) {
    if (seen->count++ > 0)
        return WOLFE_OK;
    char *copy = NEW(file->memory, char, (int64_t)strlen(cell) + 1);
    if (!copy)
        return WOLFE_ERROR_MEMORY;
    *seen = (occurrences){1, line, memcpy(copy, cell, strlen(cell) + 1)};
    return WOLFE_OK;
}

/* Prediction needs neither a label nor a weight. */
static wolfe_status fill_in(table *file, int64_t c, int64_t line, const char *cell, double *value) {
    const schema_column *column = &file->schema->columns[c];
    *value = column->role == ROLE_WEIGHT ? 1 : column->fill;
    if (column->role == ROLE_FEATURE && !isnan(column->fill))
        return note(file, &file->columns[c].filled, line, cell);
    if (column->role != ROLE_FEATURE && file->for_model)
        return WOLFE_OK;
    return FAIL_IN_CELL(
        file, line, file->columns[c].source, "the value is missing%s%s; %s%s", *cell ? ", as " : "",
        *cell ? wolfe_quote_text(cell).text : "",
        column->role != ROLE_FEATURE ? "fill it in, or remove the row"
        : file->for_model            ? "fill it in, or train the model with --impute"
                                     : "fill it in, or use --impute",
        *cell && column->category_count > 0 && !file->for_model
            ? ". If that is a category, list the words that do mean missing with --missing"
            : "");
}

/* A number, or the number of a category, which is -1 for one that training did not see. */
static wolfe_status read_cell(table *file, int64_t c, int64_t line, const char *cell,
                              double *value) {
    const schema_column *column = &file->schema->columns[c];
    const int64_t source = file->columns[c].source;
    if (is_missing(cell, &file->missing))
        return fill_in(file, c, line, cell, value);
    if (column->category_count == 0)
        return wolfe_table_number(file, line, source, cell, value);
    *value = (double)wolfe_find_category(column, cell);
    if (*value >= 0)
        return WOLFE_OK;
    TRY(wolfe_check_utf8(file, line, source, cell));
    return note(file, &file->columns[c].unseen, line, cell);
}

static void put_feature(encoder *to, const schema_column *column, double value) {
    if (!to->indices) {
        for (int64_t k = 0; k < column->category_count; k++)
            to->values[to->entries++] = (double)k == value;
        if (column->category_count == 0)
            to->values[to->entries++] = value;
    } else if (column->category_count > 0 ? value >= 0 : value != 0) {
        const int64_t category = column->category_count > 0 ? (int64_t)value : 0;
        to->indices[to->entries] = (int32_t)(column->first_feature + category);
        to->values[to->entries++] = column->category_count > 0 ? 1 : value;
    }
}

static wolfe_status encode_row(encoder *to, row_place place, int64_t row) {
    table *file = to->file;
    const char *cell = (const char *)file->text.items + place.start;
    for (int64_t c = 0; c < file->width; c++, cell = next_cell(cell))
        to->cells[c] = cell;
    for (int64_t c = 0; c < file->schema->column_count; c++) {
        const schema_column *column = &file->schema->columns[c];
        const int64_t source = file->columns[c].source;
        double value = 0;
        if (source < 0)
            continue;
        TRY(read_cell(file, c, place.line, to->cells[source], &value));
        if (column->role == ROLE_WEIGHT && value < 0)
            return FAIL_IN_CELL(file, place.line, source, "the weight %s is below 0",
                                wolfe_quote_text(to->cells[source]).text);
        if (column->role == ROLE_FEATURE)
            put_feature(to, column, value);
        else
            (column->role == ROLE_TARGET ? to->labels : to->weights)[row] = value;
    }
    if (to->offsets)
        to->offsets[row + 1] = to->entries;
    return WOLFE_OK;
}

static wolfe_status open_encoder(encoder *to, int64_t count, arena *owner) {
    const table *file = to->file;
    int64_t sources[ROLE_IGNORED + 1] = {0};
    for (int64_t c = 0; c < file->schema->column_count; c++)
        sources[file->schema->columns[c].role] += file->columns[c].source >= 0;
    const bool sparse = file->schema->feature_count > 2 * sources[ROLE_FEATURE];
    const int64_t entries = count * (sparse ? sources[ROLE_FEATURE] : file->schema->feature_count);
    to->cells = NEW(owner, const char *, file->width);
    to->values = NEW(owner, double, entries);
    to->indices = sparse ? NEW(owner, int32_t, entries) : NULL;
    to->offsets = sparse ? NEW_ZEROS(owner, int64_t, count + 1) : NULL;
    to->labels = sources[ROLE_TARGET] ? NEW(owner, double, count) : NULL;
    to->weights = sources[ROLE_WEIGHT] ? NEW(owner, double, count) : NULL;
    return owner->failed ? WOLFE_ERROR_MEMORY : WOLFE_OK;
}

static void pool_filled_cells(table *file) {
    team *ranks = file->deal->ranks;
    for (int64_t c = 0; ranks && c < file->schema->column_count; c++) {
        occurrences *filled = &file->columns[c].filled;
        if (isnan(file->schema->columns[c].fill))
            continue;
        filled->line =
            (int64_t)team_minimum(ranks, filled->count > 0 ? (double)filled->line : 0x1p62);
        filled->count = team_count(ranks, filled->count);
    }
}

wolfe_status wolfe_encode_rows(table *file, const row_place *rows, int64_t count,
                               wolfe_problem *problem) {
    encoder to = {.file = file};
    TRY(open_encoder(&to, count, &problem->memory));
    double weight = 0;
    for (int64_t row = 0; row < count; row++) {
        TRY(encode_row(&to, rows[row], row));
        if (to.weights && !isfinite(weight += to.weights[row]))
            return FAIL_IN_TABLE(file, WOLFE_ERROR_DATA,
                                 "by line %" PRId64 " the weights' sum is beyond double precision",
                                 rows[row].line);
    }
    pool_filled_cells(file);
    wolfe_deallocate(&problem->memory, to.cells);
    const int64_t features = file->schema->feature_count;
    problem->matrix = (wolfe_matrix){count,        features,   to.values,
                                     WOLFE_DOUBLE, features,   1,
                                     to.offsets,   to.indices, .numbering = NUMBERED_BY_POSITION};
    problem->labels = to.labels;
    problem->weights = to.weights;
    problem->schema = wolfe_schema_copy(file->schema, &problem->memory);
    return problem->schema ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}
