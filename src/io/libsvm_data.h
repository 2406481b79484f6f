/* Reading rows of LIBSVM's data format, in one pass. */
#ifndef WOLFE_IO_LIBSVM_DATA_H
#define WOLFE_IO_LIBSVM_DATA_H

#include "io/dealing.h"
#include "io/lines.h"
#include "io/list.h"

/* Starts as {.lines = ...}. */
typedef struct libsvm_data {
    line_reader *lines;
    list pairs;
    int64_t first_row_line; /* that row settles whether all have a label or none has */
    bool labelled;
} libsvm_data;

/* Fills an empty problem with this rank's next rows, until it has `most_rows` or `most_entries`. */
wolfe_status wolfe_read_libsvm_rows(libsvm_data *file, int64_t most_rows, int64_t most_entries,
                                    row_dealing *deal, wolfe_problem *problem);

#endif
