/* Users' UTF-8 text: checking it, and quoting it in messages. */
#include "base/text.h"

#include "base/number.h"

#include <stdint.h>
#include <string.h>

/* The bytes of the first character, or 0 if it is not UTF-8. */
static int decode(const char *text, uint32_t *code) {
    static const uint32_t LEAST_CODE[] = {0, 0, 0x80, 0x800, 0x10000}; /* by length */
    const unsigned char lead = (unsigned char)*text;
    if (continues_character(*text) || lead >= 0xF8)
        return 0;
    const int length = 1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    *code = length == 1 ? lead : lead & (0x7FU >> length);
    for (int k = 1; k < length; k++) {
        if (!continues_character(text[k]))
            return 0;
        *code = *code << 6 | ((unsigned char)text[k] & 0x3FU);
    }
    const bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < LEAST_CODE[length] || surrogate || *code > 0x10FFFF ? 0 : length;
}

int wolfe_printable_length(const char *text) {
    uint32_t code = 0;
    const int length = decode(text, &code);
    const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    return control || code == 0xFFFE || code == 0xFFFF ? 0 : length;
}

bool wolfe_is_utf8(const char *text) {
    uint32_t code = 0;
    for (int length = 0; *text; text += length)
        if ((length = decode(text, &code)) == 0)
            return false;
    return true;
}

quoted_text wolfe_quote_text(const char *text) {
    quoted_text quoted = {"\""};
    size_t size = 1;
    while (*text && size + sizeof "\\xHH...\"" <= sizeof quoted.text) {
        const int length = wolfe_printable_length(text);
        if (length > 0)
            memcpy(quoted.text + size, text, (size_t)length);
        size += (size_t)(length > 0 ? length
                                    : wolfe_format_text(quoted.text + size, sizeof "\\xHH",
                                                        "\\x%02X", (unsigned char)*text));
        text += length > 0 ? length : 1;
    }
    wolfe_format_text(quoted.text + size, sizeof quoted.text - size, "%s\"", *text ? "..." : "");
    return quoted;
}

static int folded(char character) {
    return (unsigned char)character + (character >= 'A' && character <= 'Z' ? 'a' - 'A' : 0);
}

int wolfe_compare_folded(const char *a, const char *b) {
    for (; *a && folded(*a) == folded(*b); a++)
        b++;
    return folded(*a) - folded(*b);
}
