/* An open table: its columns, its rows one at a time, and errors that point at its cells. */
#ifndef WOLFE_READER_TABLE_H
#define WOLFE_READER_TABLE_H

#include "io/dealing.h"
#include "reader/layout.h"

/* Something that may happen to many cells of a column, and the first time that it did. */
typedef struct occurrences {
    int64_t count, line;
    const char *text;
} occurrences;

typedef struct table_column {
    int64_t source; /* its place in the file, or -1 */
    occurrences filled, unseen;
    const char *remark; /* on the whole column, or NULL */
} table_column;

typedef struct table {
    arena *memory;
    line_reader *lines;
    const reader_settings *settings;
    missing_words missing;
    layout shape;
    int64_t width;
    schema_column *file_columns; /* by place in the file; named "column N" where it has no name */
    list text;                   /* of the records read and not yet dropped */
    row_dealing *deal;

    /* The mark for numbers such as 1.234, or 0 if it is unknown. Once it is sure, the other mark is
     * an error in any number. */
    char decimal;
    bool decimal_is_sure;

    const wolfe_schema *schema; /* what rows are made for */
    table_column *columns;      /* by the schema's columns */
    bool for_model;
} table;

/* For a table whose first three fields are set. Reads up to its first row. */
wolfe_status wolfe_table_open(table *file, input head, const wolfe_schema *trained);

/* Appends the next row's `width` cells to the text. At the end, its count is 0. */
wolfe_status wolfe_table_next(table *file, record *row);

/* Puts the file, the line and the column before the message. */
wolfe_status wolfe_locate_cell(const table *file, int64_t line, int64_t column,
                               wolfe_status status);

#define FAIL_IN_CELL(file, line, column, ...)                                                      \
    wolfe_locate_cell(file, line, column, FAIL(WOLFE_ERROR_FORMAT, __VA_ARGS__))

#define FAIL_IN_TABLE(file, status, format, ...)                                                   \
    FAIL(status, "%s: " format, (file)->lines->source->name, __VA_ARGS__)

wolfe_status wolfe_check_utf8(const table *file, int64_t line, int64_t column, const char *cell);

/* Settles the decimal mark from how many numbers there are of each cell_kind, unless it was given.
 */
void wolfe_choose_decimal(table *file, const int64_t *kinds);

/* Reads a cell that is not missing as a finite number. */
wolfe_status wolfe_table_number(table *file, int64_t line, int64_t column, const char *cell,
                                double *value);

#endif
