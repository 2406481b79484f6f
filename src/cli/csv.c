/* Cells of CSV that a spreadsheet reads as they were meant. */
#include "csv.h"

#include "number.h"
#include "text.h"

#include <math.h>
#include <string.h>

void csv_number(FILE *stream, csv_style style, double value) {
    number_text number = isnan(value) ? (number_text){""} : format_number(value);
    char *point = strchr(number.text, '.');
    if (point)
        *point = style.decimal;
    if (isnan(value) || (point && style.decimal == style.separator))
        fprintf(stream, "\"%s\"", number.text);
    else
        fputs(number.text, stream);
}

static bool is_plain_number(const char *text) {
    double value = 0;
    return !text[strspn(text, "+-.0123456789eE")] && take_real(&text, &value) && !*text;
}

static bool looks_like_formula(const char *text) {
    const char first = text[strspn(text, " \n")];
    return first && strchr("=+-@\t\r", first) && !is_plain_number(text);
}

/* For any separator, as a spreadsheet may split at another than ours. */
static bool needs_quotes(const char *text) {
    return !*text || strpbrk(text, ",;\t\"\r\n") || *text == ' ' || text[strlen(text) - 1] == ' ';
}

static void write_part(FILE *stream, csv_style style, const char *text) {
    while (*text) {
        const character next = first_character(text);
        if (next.code == '"')
            fputs("\"\"", stream);
        else if (style.for_terminal && !is_printable(next))
            fputs(REPLACEMENT_TEXT, stream);
        else
            fwrite(text, 1, (size_t)next.length, stream);
        text += next.length;
    }
}

void csv_text(FILE *stream, csv_style style, const char *const *parts) {
    const bool formula = looks_like_formula(parts[0]);
    bool quoted = formula;
    for (const char *const *part = parts; *part; part++)
        quoted = quoted || needs_quotes(*part);
    if (quoted)
        fputs(formula ? "\"'" : "\"", stream);
    for (const char *const *part = parts; *part; part++)
        write_part(stream, style, *part);
    if (quoted)
        fputc('"', stream);
}
