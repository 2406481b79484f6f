/* Users' UTF-8 text: checking it, and quoting it in messages. */
#ifndef WOLFE_BASE_TEXT_H
#define WOLFE_BASE_TEXT_H

#include <stdbool.h>

static inline bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

/* The bytes of the first character, or 0 unless it is UTF-8 for one that XML can hold and print. */
int wolfe_printable_length(const char *text);

bool wolfe_is_utf8(const char *text);

/* The start of a text, in quotes, with each byte of what cannot be printed as \xHH. */
typedef struct quoted_text {
    char text[96];
} quoted_text;

quoted_text wolfe_quote_text(const char *text);

/* As strcmp, with the letters of ASCII in one case, whatever the locale. */
int wolfe_compare_folded(const char *a, const char *b);

#endif
