/* Users' text on a terminal. */
#include "text.h"

#include <locale.h>
#include <stdlib.h>
#include <wchar.h>

character first_character(const char *text) {
    static const unsigned LEAST_CODE[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const character invalid = {REPLACEMENT_CODE, 1};
    const unsigned char *bytes = (const unsigned char *)text;
    if (*bytes < 0x80)
        return (character){*bytes, 1};
    if (*bytes < 0xC2 || *bytes > 0xF4)
        return invalid;
    const int length = *bytes < 0xE0 ? 2 : *bytes < 0xF0 ? 3 : 4;
    unsigned code = *bytes & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return invalid;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= LEAST_CODE[length] && code <= 0x10FFFF && !surrogate ? (character){code, length}
                                                                        : invalid;
}

bool is_printable(character candidate) {
    const unsigned code = candidate.code;
    return !(code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
             (code >= 0x2066 && code <= 0x2069) || code == REPLACEMENT_CODE);
}

void print_text(FILE *stream, const char *text) {
    while (*text) {
        const character next = first_character(text);
        if (!is_printable(next))
            fputs(REPLACEMENT_TEXT, stream);
        else
            fwrite(text, 1, (size_t)next.length, stream);
        text += next.length;
    }
}

/* The text is UTF-8 whatever the user's locale is. */
static int character_width(character shown) {
    static locale_t utf8;
    if (shown.code < 0x80 || !is_printable(shown))
        return 1;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t earlier = uselocale(utf8);
    const int width = wcwidth((wchar_t)shown.code);
    uselocale(earlier);
    return width < 0 ? 1 : width;
}

int text_width(const char *text) {
    int width = 0;
    while (*text) {
        const character next = first_character(text);
        width += character_width(next);
        text += next.length;
    }
    return width;
}

void print_padded(FILE *stream, int width, const char *text) {
    const int spaces = wider(abs(width) - text_width(text), 0);
    fprintf(stream, "%*s", width > 0 ? spaces : 0, "");
    print_text(stream, text);
    fprintf(stream, "%*s", width < 0 ? spaces : 0, "");
}
