/* Pieces of a string: its words, its lines, an option's choices. */
#ifndef WOLFE_CLI_SPAN_H
#define WOLFE_CLI_SPAN_H

#include <stdbool.h>
#include <string.h>

/* Printed by "%.*s". */
typedef struct span {
    int length;
    const char *start;
} span;

/* The text before the first of the separators, or all of it. */
static inline span span_until(const char *text, const char *separators) {
    return (span){(int)strcspn(text, separators), text};
}

static inline bool span_equals(span piece, const char *text) {
    return strncmp(piece.start, text, (size_t)piece.length) == 0 && text[piece.length] == '\0';
}

/* Takes the next piece that is not empty. False at the end of the text. */
static inline bool next_span(const char **cursor, const char *separators, span *piece) {
    *piece = span_until(*cursor + strspn(*cursor, separators), separators);
    *cursor = piece->start + piece->length;
    return piece->length > 0;
}

/* In an option's value, as in "LABEL=W|balanced", capitals stand for the user's own text, and the
 * other alternatives are choices. */
static inline bool next_choice(const char **cursor, span *choice) {
    while (next_span(cursor, "|", choice))
        if (choice->start[0] >= 'a' && choice->start[0] <= 'z')
            return true;
    return false;
}

#endif
