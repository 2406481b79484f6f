/* Turning a table's rows into a problem, by its schema. */
#ifndef WOLFE_READER_ENCODE_H
#define WOLFE_READER_ENCODE_H

#include "data/problem.h"
#include "reader/table.h"

/* Where a row is in the table's text. */
typedef struct row_place {
    int64_t line, start;
} row_place;

/* Reads this rank's rows into the table's text, emptied first, until there are `most_rows` or
 * `most_cells`. */
wolfe_status wolfe_load_rows(table *file, int64_t most_rows, int64_t most_cells, list *places);

/* Fills an empty problem. */
wolfe_status wolfe_encode_rows(table *file, const row_place *rows, int64_t count,
                               wolfe_problem *problem);

#endif
