/* The words of a line of LIBSVM text: blanks divide them, and `#` starts a comment. */
#ifndef WOLFE_IO_WORDS_H
#define WOLFE_IO_WORDS_H

#include "io/lines.h"

static inline bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static inline bool ends_line(char character) {
    return character == '\0' || character == '#';
}

static inline bool ends_word(char character) {
    return is_blank(character) || ends_line(character);
}

static inline const char *skip_blanks(const char *text) {
    while (is_blank(*text))
        text++;
    return text;
}

static inline size_t word_length(const char *word) {
    size_t length = 0;
    while (!ends_word(word[length]))
        length++;
    return length;
}

static inline const char *next_word(const char *word) {
    return skip_blanks(word + word_length(word));
}

/* The start of a word, in quotes and fit for a message: bytes outside printable ASCII are \xHH. */
typedef struct quotation {
    char text[64];
} quotation;

quotation wolfe_quote(const char *word);

/* Moves to the next line that has a word, and gives that word; NULL at the end of the text. */
wolfe_status wolfe_next_worded_line(line_reader *lines, const char **word);

/* Reads the word at `cursor` as a finite number, and moves to the next word. `what` names the
 * number in an error. */
wolfe_status wolfe_take_number(const line_reader *lines, const char **cursor, const char *what,
                               double *value);

#endif
