/* Users' text on a terminal: nothing in it may act as a command, and columns must line up. */
#ifndef WOLFE_CLI_TEXT_H
#define WOLFE_CLI_TEXT_H

#include <stdbool.h>
#include <stdio.h>

typedef struct character {
    unsigned code; /* U+FFFD for a byte that is not UTF-8 */
    int length;    /* in bytes */
} character;

#define REPLACEMENT_CODE 0xFFFDU
#define REPLACEMENT_TEXT "\xEF\xBF\xBD"

character first_character(const char *text);

/* False for U+FFFD, and for controls: C0, DEL, C1 and the marks that break a line or reverse it. */
bool is_printable(character candidate);

/* Control characters, and bytes that are not UTF-8, become U+FFFD. */
void print_text(FILE *stream, const char *text);

/* The terminal's cells that print_text fills. */
int text_width(const char *text);

/* As "%*s" in cells: the spaces come first, or last if the width is negative. */
void print_padded(FILE *stream, int width, const char *text);

static inline int wider(int width, int other) {
    return width > other ? width : other;
}

#endif
