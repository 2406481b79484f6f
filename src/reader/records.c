/* The records of a table: lines divided into cells, with quotes as in RFC 4180. */
#include "reader/records.h"

#include <inttypes.h>

#define NO_BREAK_SPACE "\xC2\xA0"

/* A record in the making. The text has room for the rest of the current line. */
typedef struct splitter {
    line_reader *lines;
    list *text;
    const char *in;
    char *out;
    int64_t first_line, bytes; /* of the record's lines so far, with their ends */
} splitter;

static wolfe_status make_room(splitter *at, int64_t used) {
    at->in = at->lines->text;
    const int64_t bytes = (int64_t)strlen(at->in) + 1;
    if ((at->bytes += bytes) > MAX_ROW_MIB << 20) {
        wolfe_set_message("the row is longer than the limit of %d MiB", MAX_ROW_MIB);
        wolfe_locate_message(at->lines, at->first_line, 1);
        return WOLFE_ERROR_UNSUPPORTED;
    }
    at->text->count = used;
    at->out = EXTEND(at->lines->owner, at->text, char, bytes + 1);
    return at->out ? WOLFE_OK : WOLFE_ERROR_MEMORY;
}

static int64_t used_by(const splitter *at) {
    return at->out - (char *)at->text->items;
}

static bool is_space(char character) {
    return character == ' ' || character == '\t' || character == '\n';
}

static inline const char *skip_spaces(const char *text, char separator) {
    for (;; text++) {
        if (text[0] == NO_BREAK_SPACE[0] && text[1] == NO_BREAK_SPACE[1])
            text++;
        else if (!is_space(*text) || *text == separator)
            return text;
    }
}

static inline char *trim_end(const char *cell, char *end) {
    for (; end > cell; end--) {
        if (end[-1] == NO_BREAK_SPACE[1] && end - cell > 1 && end[-2] == NO_BREAK_SPACE[0])
            end--;
        else if (!is_space(end[-1]))
            break;
    }
    return end;
}

/* Copies up to the closing quote, which may be on a later line. A quote that was never meant to
 * open a cell would swallow rows, so one that spans lines must close where a cell ends. */
static wolfe_status copy_quoted(splitter *at, char separator) {
    const int64_t line = at->lines->number, column = at->in - at->lines->text + 1;
    const int64_t start = used_by(at);
    for (at->in = skip_spaces(at->in + 1, '\0'); at->in[0] != '"' || at->in[1] == '"';) {
        if (*at->in) {
            at->in += *at->in == '"';
            *at->out++ = *at->in++;
            continue;
        }
        *at->out = '\n';
        const int64_t used = used_by(at) + (used_by(at) > start);
        TRY(wolfe_next_line(at->lines));
        if (!at->lines->text || used - start > MAX_QUOTED_MIB << 20) {
            wolfe_set_message("this quote is not closed%s", at->lines->text ? " within 1 MiB" : "");
            wolfe_locate_message(at->lines, line, column);
            return WOLFE_ERROR_FORMAT;
        }
        TRY(make_room(at, used));
    }
    const char after = *skip_spaces(++at->in, separator);
    if (at->lines->number > line && after && after != separator)
        return FAIL_AT(at->lines, at->in - 1,
                       "this quote closes one on line %" PRId64 ", but does not end a cell; "
                       "inside a quoted cell, a quote is written twice",
                       line);
    return WOLFE_OK;
}

static wolfe_status split_line(splitter *at, char separator, record *found) {
    for (bool more = true; more; more = *at->in++ != '\0') {
        const int64_t start = used_by(at);
        at->in = skip_spaces(at->in, separator);
        if (*at->in == '"')
            TRY(copy_quoted(at, separator));
        const char *in = at->in;
        char *out = at->out, *cell = (char *)at->text->items + start;
        while (*in && *in != separator)
            *out++ = *in++;
        out = trim_end(cell, out);
        found->count++;
        found->filled += out > cell;
        found->length = out > cell ? found->count : found->length;
        *out++ = '\0';
        at->in = in;
        at->out = out;
    }
    at->text->count = used_by(at);
    if (found->length > MAX_TABLE_COLUMNS)
        return located(
            at->lines, at->lines->text,
            FAIL(WOLFE_ERROR_UNSUPPORTED, "more than the limit of %d columns", MAX_TABLE_COLUMNS));
    return WOLFE_OK;
}

wolfe_status wolfe_next_record(line_reader *lines, char separator, list *text, record *found) {
    const int64_t start = text->count;
    do {
        text->count = start;
        TRY(wolfe_next_line(lines));
        *found = (record){.line = lines->number, .start = start};
        if (!lines->text)
            return WOLFE_OK;
        splitter at = {.lines = lines, .text = text, .first_line = lines->number};
        TRY(make_room(&at, start));
        TRY(split_line(&at, separator, found));
    } while (found->filled == 0);
    return WOLFE_OK;
}
