/* What a cell of a table holds: nothing, a number as spreadsheets show them, or text. */
#ifndef WOLFE_READER_CELLS_H
#define WOLFE_READER_CELLS_H

#include <stdbool.h>

#define DEFAULT_MISSING "NA,N/A,n/a,#N/A,NaN,nan,NULL,null,?"

typedef enum cell_kind {
    CELL_MISSING,
    CELL_TEXT,
    CELL_WHOLE,        /* a number with neither a point nor a comma */
    CELL_POINT,        /* a number only if the decimal mark is a point: 1.5, 1,234,567 */
    CELL_COMMA,        /* or only if it is a comma */
    CELL_EITHER_POINT, /* 1.234 */
    CELL_EITHER_COMMA, /* 1,234 */
    CELL_KINDS
} cell_kind;

static inline bool is_number(cell_kind kind) {
    return kind >= CELL_WHOLE;
}

typedef struct missing_words {
    const char *list;    /* joined by commas */
    bool may_start[256]; /* by a cell's first byte */
} missing_words;

missing_words wolfe_missing_words(const char *list);
bool wolfe_is_missing_word(const char *cell, const missing_words *missing);

static inline bool is_missing(const char *cell, const missing_words *missing) {
    return missing->may_start[(unsigned char)*cell] && wolfe_is_missing_word(cell, missing);
}

cell_kind wolfe_cell_kind(const char *cell, const missing_words *missing);

/* False unless the cell is a number with this decimal mark. Its value may overflow to infinity. */
bool wolfe_cell_value(const char *cell, char mark, double *value);

#endif
