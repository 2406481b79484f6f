/* The records of a table: lines divided into cells, with quotes as in RFC 4180. */
#ifndef WOLFE_READER_RECORDS_H
#define WOLFE_READER_RECORDS_H

#include "io/lines.h"
#include "io/list.h"

#include <string.h>

enum { MAX_TABLE_COLUMNS = 1 << 24, MAX_ROW_MIB = 64, MAX_QUOTED_MIB = 1 };

typedef struct record {
    int64_t line;   /* where it starts */
    int64_t start;  /* of its cells in the text */
    int64_t count;  /* its cells; 0 at the end of the file */
    int64_t length; /* those up to the last that is not empty */
    int64_t filled; /* those that are not empty */
} record;

/* Appends the cells of the next record that is not blank to `text`, each without its quotes and
 * outer spaces, and with a NUL after it. The text is of the line reader's arena. */
wolfe_status wolfe_next_record(line_reader *lines, char separator, list *text, record *found);

static inline const char *first_cell(const list *text, const record *row) {
    return (const char *)text->items + row->start;
}

static inline const char *next_cell(const char *cell) {
    while (*cell) /* most are too short for strlen to pay */
        cell++;
    return cell + 1;
}

#endif
