/* A reader of data files: its settings, and the file that it has open. */
#ifndef WOLFE_READER_READER_H
#define WOLFE_READER_READER_H

#include "io/libsvm_data.h"
#include "reader/notes.h"

/* Starts as {0}. */
typedef struct open_file {
    arena memory;
    input source;
    line_reader lines;
    enum { CLOSED, LIBSVM_TEXT, TABLE } form;
    libsvm_data libsvm;
    table cells;
    bool *as_text; /* by column, for a table that a schema is to be fitted to */
    list places;
    bool gave_rows;
} open_file;

struct wolfe_reader {
    reader_settings settings; /* whose arena owns this struct */
    open_file file;
    char note[NOTE_CAPACITY];
};

/* As the public functions. After an error the file is closed. Ranks read it whole, and each
 * gets a problem with the rows that it is dealt, even if there are none. */
wolfe_status wolfe_open_data(wolfe_reader *reader, const char *path, const wolfe_model *model);
wolfe_status wolfe_read_data(open_file *file, int64_t most_rows, team *ranks,
                             wolfe_problem **problem);

void wolfe_close_data(open_file *file);

#endif
