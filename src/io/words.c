/* The words of a line of LIBSVM text: blanks divide them, and `#` starts a comment. */
#include "io/words.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

quotation wolfe_quote(const char *word) {
    quotation quoted = {"\""};
    size_t length = 1;
    for (; !ends_word(*word) && length + sizeof "\\xHH...\"" <= sizeof quoted.text; word++) {
        const unsigned char byte = (unsigned char)*word;
        length += (size_t)wolfe_format_text(quoted.text + length, sizeof quoted.text - length,
                                            byte > ' ' && byte <= '~' ? "%c" : "\\x%02X", byte);
    }
    wolfe_format_text(quoted.text + length, sizeof quoted.text - length, "%s\"",
                      ends_word(*word) ? "" : "...");
    return quoted;
}

wolfe_status wolfe_next_worded_line(line_reader *lines, const char **word) {
    do {
        TRY(wolfe_next_line(lines));
        *word = lines->text ? skip_blanks(lines->text) : NULL;
    } while (*word && ends_line(**word));
    return WOLFE_OK;
}

static wolfe_status refuse_number(const line_reader *lines, const char *word, const char *what) {
    if (ends_word(*word))
        return FAIL_AT(lines, word, "the %s is missing", what);
    return FAIL_AT(lines, word, "the %s %s is not a finite number%s", what, wolfe_quote(word).text,
                   memchr(word, ',', word_length(word))
                       ? "; write one number, with a decimal point and no commas"
                       : "");
}

wolfe_status wolfe_take_number(const line_reader *lines, const char **cursor, const char *what,
                               double *value) {
    const char *word = *cursor, *end = NULL;
    *value = wolfe_parse_real(word, &end);
    /* The parser steps over leading white space, which here would join two words. */
    if ((unsigned char)*word <= ' ' || end == word || !ends_word(*end) || !isfinite(*value))
        return refuse_number(lines, word, what);
    *cursor = skip_blanks(end);
    return WOLFE_OK;
}
