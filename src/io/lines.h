/* The lines of a UTF-8 text, ended by LF, CRLF or CR, and errors that point into them. */
#ifndef WOLFE_IO_LINES_H
#define WOLFE_IO_LINES_H

#include "base/memory.h"
#include "base/status.h"
#include "io/input.h"

/* Room for the longest line of a model with the most classes, its `rho`. */
enum { MAX_LINE_MIB = 256 };

/* Starts as {.source = ..., .owner = ...}. */
typedef struct line_reader {
    input *source;
    arena *owner;

    const char *text; /* the current line, without its end or a byte order mark; NULL at the end */
    int64_t number;   /* from 1 */
    bool has_end;     /* false only for a final line with no line end */

    char *buffer; /* the unread text is [start, end), and a NUL follows it */
    int64_t capacity, start, end;
    bool after_carriage_return, exhausted;
} line_reader;

/* Moves to the next line. Binary data, and a line past the limit, are errors. */
wolfe_status wolfe_next_line(line_reader *lines);

/* Moves past the first `count` lines, or to the end. */
wolfe_status wolfe_skip_lines(line_reader *lines, int64_t count);

/* Puts `name:line:column: ` before the message. Columns count bytes, from 1. */
void wolfe_locate_message(const line_reader *lines, int64_t line, int64_t column);

/* Gives the status, with its message located at `place` in the current line. */
static inline wolfe_status located(const line_reader *lines, const char *place,
                                   wolfe_status status) {
    wolfe_locate_message(lines, lines->number, place - lines->text + 1);
    return status;
}

/* As FAIL, for malformed text at `place` in the current line. */
#define FAIL_AT(lines, place, ...) located(lines, place, FAIL(WOLFE_ERROR_FORMAT, __VA_ARGS__))

#endif
