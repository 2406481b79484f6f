/* Finding, from the head of a table, how it is laid out. */
#ifndef WOLFE_READER_LAYOUT_H
#define WOLFE_READER_LAYOUT_H

#include "data/schema.h"
#include "reader/cells.h"
#include "reader/records.h"
#include "reader/settings.h"

enum { MOST_TITLES = 64 };

/* The first records, with every row padded or cut to one width. */
typedef struct sample {
    int64_t count, width;
    const record *records;
    const char **cells; /* row after row */
} sample;

static inline const char *sample_cell(const sample *rows, int64_t row, int64_t column) {
    return rows->cells[row * rows->width + column];
}

typedef struct layout {
    char separator;
    sample rows;
    int64_t first; /* the sample's record that is the header or, without one, the first row */
    bool has_header;
} layout;

/* What bears on a layout. */
typedef struct layout_clues {
    const char *file_name;
    const reader_settings *settings;
    const wolfe_schema *trained; /* or NULL */
    const missing_words *missing;
} layout_clues;

/* Finds the separator, and takes the sample from `owner`. It is empty if the head has no record. */
wolfe_status wolfe_sample_table(input head, const layout_clues *clues, arena *owner, layout *found);

/* Finds the rest: where the titles end, and whether a header comes next. */
wolfe_status wolfe_find_header(const layout_clues *clues, arena *working, layout *found);

#endif
