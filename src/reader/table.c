/* An open table: its columns, its rows one at a time, and errors that point at its cells. */
#include "reader/table.h"

#include "base/number.h"

#include <inttypes.h>
#include <math.h>

enum { UNNAMED_BYTES = sizeof "column 16777216" };

wolfe_status wolfe_locate_cell(const table *file, int64_t line, int64_t column,
                               wolfe_status status) {
    const char *name = file->lines->source->name;
    if (file->shape.has_header && column < file->width && file->file_columns[column].name &&
        *sample_cell(&file->shape.rows, file->shape.first,
                     smaller(column, file->shape.rows.width - 1)))
        return FAIL(status, "%s:%" PRId64 ": column %" PRId64 ", %s: %s", name, line, column + 1,
                    wolfe_quote_text(file->file_columns[column].name).text, wolfe_last_error());
    return FAIL(status, "%s:%" PRId64 ": column %" PRId64 ": %s", name, line, column + 1,
                wolfe_last_error());
}

wolfe_status wolfe_check_utf8(const table *file, int64_t line, int64_t column, const char *cell) {
    if (wolfe_is_utf8(cell))
        return WOLFE_OK;
    return FAIL_IN_CELL(file, line, column,
                        "%s is not UTF-8; name the file's encoding, as in --encoding windows-1252",
                        wolfe_quote_text(cell).text);
}

static wolfe_status name_columns(table *file) {
    const layout *shape = &file->shape;
    const record *top = &shape->rows.records[shape->first];
    record header = {0};
    TRY(wolfe_skip_lines(file->lines, top->line - 1));
    list names = {0};
    if (shape->has_header)
        TRY(wolfe_next_record(file->lines, shape->separator, &names, &header));
    file->width = larger(shape->rows.width, header.length);
    file->file_columns = NEW_ZEROS(file->memory, schema_column, file->width);
    char *unnamed = NEW(file->memory, char, file->width *UNNAMED_BYTES);
    if (!file->file_columns || !unnamed)
        return WOLFE_ERROR_MEMORY;
    if (shape->has_header && header.count < file->width)
        return FAIL(WOLFE_ERROR_FORMAT,
                    "%s:%" PRId64 ": the header has %" PRId64 " cells and the rows %" PRId64
                    "; name every column or, if this is a title, use --skip-lines",
                    file->lines->source->name, header.line, header.count, file->width);
    const char *cell = shape->has_header ? first_cell(&names, &header) : "";
    for (int64_t c = 0; c < file->width; c++, unnamed += UNNAMED_BYTES) {
        TRY(wolfe_check_utf8(file, header.line, c, cell));
        wolfe_format_text(unnamed, UNNAMED_BYTES, "column %" PRId64, c + 1);
        file->file_columns[c] = (schema_column){.name = *cell ? cell : unnamed, .fill = NAN};
        cell = shape->has_header ? next_cell(cell) : cell;
    }
    return WOLFE_OK;
}

/* Without spaces round the commas, as wolfe_missing_words needs. */
static wolfe_status choose_missing_words(table *file, const wolfe_schema *trained) {
    const char *given = setting_text(file->settings, SETTING_MISSING);
    const char *words = trained ? trained->missing : DEFAULT_MISSING;
    if (given) {
        char *next = NEW(file->memory, char, (int64_t)strlen(given) + 1);
        if (!(words = next))
            return WOLFE_ERROR_MEMORY;
        for (; given; *next++ = given ? ',' : '\0') {
            wolfe_take_item(&given, next);
            next += strlen(next);
        }
    }
    file->missing = wolfe_missing_words(words);
    return WOLFE_OK;
}

static wolfe_status refuse_empty_head(table *file) {
    const int64_t skipped = file->settings->number[SETTING_SKIP_LINES];
    record row;
    TRY(wolfe_skip_lines(file->lines, skipped));
    TRY(wolfe_next_record(file->lines, file->shape.separator, &file->text, &row));
    if (row.count == 0)
        return FAIL_IN_TABLE(file, WOLFE_ERROR_DATA, "the file is empty: it has no rows%s",
                             skipped > 0 ? " after those skipped" : "");
    return FAIL_IN_TABLE(file, WOLFE_ERROR_UNSUPPORTED,
                         "the first row, on line %" PRId64 ", is too far down: --skip-lines passes "
                         "over what is above it, up to the limit of %d MiB",
                         row.line, MAX_ROW_MIB);
}

wolfe_status wolfe_table_open(table *file, input head, const wolfe_schema *trained) {
    TRY(choose_missing_words(file, trained));
    const layout_clues clues = {head.name, file->settings, trained, &file->missing};
    TRY(wolfe_sample_table(head, &clues, file->memory, &file->shape));
    if (file->shape.rows.count == 0)
        return refuse_empty_head(file);
    TRY(wolfe_find_header(&clues, file->memory, &file->shape));

    const char given = DECIMAL_MARKS[file->settings->number[SETTING_DECIMAL]];
    const bool as_trained = trained && trained->separator == file->shape.separator;
    file->decimal = (char)(given ? given : as_trained ? trained->decimal : '\0');
    file->decimal_is_sure = given;
    return name_columns(file);
}

wolfe_status wolfe_table_next(table *file, record *row) {
    TRY(wolfe_next_record(file->lines, file->shape.separator, &file->text, row));
    if (row->count == 0 || (row->count >= file->width && row->length <= file->width))
        return WOLFE_OK;
    const bool first = row->line == file->shape.rows.records[file->shape.first].line;
    return FAIL(
        WOLFE_ERROR_FORMAT, "%s:%" PRId64 ": this row has %" PRId64 " cell%s, not %" PRId64 "%s",
        file->lines->source->name, row->line, row->count, row->count == 1 ? "" : "s", file->width,
        first                      ? "; if it is a title, use --skip-lines"
        : row->count > file->width ? "; a cell that holds the separator needs quotes"
                                   : "");
}

void wolfe_choose_decimal(table *file, const int64_t *kinds) {
    if (!file->decimal_is_sure && kinds[CELL_POINT] + kinds[CELL_COMMA] > 0) {
        file->decimal = kinds[CELL_POINT] >= kinds[CELL_COMMA] ? '.' : ',';
        file->decimal_is_sure = true;
    }
}

static wolfe_status refuse_number(const table *file, int64_t line, int64_t column, const char *cell,
                                  cell_kind kind) {
    const quoted_text quoted = wolfe_quote_text(cell);
    TRY(wolfe_check_utf8(file, line, column, cell));
    if (kind == CELL_TEXT)
        return FAIL_IN_CELL(
            file, line, column, "%s is not a number, as this column's values are; correct it%s",
            quoted.text,
            file->for_model ? ", or list it with --missing"
                            : ", list it with --missing, or take the column as text "
                              "with --categorical");
    if (!file->decimal_is_sure)
        return FAIL_IN_CELL(file, line, column,
                            "the mark in %s could divide thousands or decimals; say which is the "
                            "decimal mark, with --decimal point or --decimal comma",
                            quoted.text);
    return FAIL_IN_CELL(
        file, line, column,
        "%s is not a number with this file's decimal %s; correct it, or use --decimal", quoted.text,
        file->decimal == '.' ? "point" : "comma");
}

wolfe_status wolfe_table_number(table *file, int64_t line, int64_t column, const char *cell,
                                double *value) {
    char mark = file->decimal;
    if (!file->decimal_is_sure) {
        int64_t kinds[CELL_KINDS] = {0};
        const cell_kind kind = wolfe_cell_kind(cell, &file->missing);
        kinds[kind] = 1;
        wolfe_choose_decimal(file, kinds);
        /* Semicolons are used with either mark; otherwise a lone point is a decimal one. */
        const bool plain =
            kind == CELL_WHOLE || (kind == CELL_EITHER_POINT && file->shape.separator != ';');
        mark = (char)(file->decimal ? file->decimal : plain ? '.' : '\0');
    }
    if (!mark || !wolfe_cell_value(cell, mark, value))
        return refuse_number(file, line, column, cell, wolfe_cell_kind(cell, &file->missing));
    if (!isfinite(*value))
        return FAIL_IN_CELL(file, line, column, "%s is beyond double precision",
                            wolfe_quote_text(cell).text);
    return WOLFE_OK;
}
