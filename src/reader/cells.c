/* What a cell of a table holds. A number may have marks between its thousands, a currency sign, a
 * percent sign, or brackets for a minus: the spreadsheet held a plain number there. */
#include "reader/cells.h"

#include "base/number.h"

#include <string.h>

enum { LONGEST_DECORATED = 400, GROUP = 3 };

static const char *const MINUSES[] = {"-", "\u2212", NULL};
static const char *const SPACES[] = {" ", "\u00A0", "\u202F", NULL};
static const char *const APOSTROPHES[] = {"'", "\u2019", NULL};
static const char *const CURRENCIES[] = {"$", "\u20AC", "\u00A3", "\u00A5", "\u20B9", NULL};

static bool take_one_of(const char **cursor, const char *const *choices) {
    for (; *choices; choices++) {
        if (**cursor == **choices && strncmp(*cursor, *choices, strlen(*choices)) == 0) {
            *cursor += strlen(*choices);
            return true;
        }
    }
    return false;
}

static bool take(const char **cursor, char character) {
    const bool there = **cursor == character;
    *cursor += there;
    return there;
}

static size_t skip_digits(const char **cursor) {
    const char *start = *cursor;
    while (is_digit(**cursor))
        ++*cursor;
    return (size_t)(*cursor - start);
}

static bool skip_exponent(const char **cursor) {
    const char *next = *cursor;
    if (!take(&next, 'e') && !take(&next, 'E'))
        return false;
    next += *next == '-' || *next == '+';
    if (skip_digits(&next) == 0)
        return false;
    *cursor = next;
    return true;
}

/* Whether these digits could come before the first mark between thousands. */
static bool could_lead_groups(const char *digits, size_t count) {
    return count >= 1 && count <= GROUP && *digits != '0';
}

static void skip_groups(const char **cursor, char mark) {
    for (;;) {
        const char *next = *cursor;
        if (!(take(&next, mark == '.' ? ',' : '.') || take_one_of(&next, SPACES) ||
              take_one_of(&next, APOSTROPHES)) ||
            skip_digits(&next) != GROUP)
            return;
        *cursor = next;
    }
}

/* Writes the number as C does, if it is one. */
static bool undecorate(const char *in, char mark, char *out) {
    const bool bracketed = take(&in, '(');
    bool negative = bracketed || (!take(&in, '+') && take_one_of(&in, MINUSES));
    const bool priced = take_one_of(&in, CURRENCIES);
    if (priced) {
        take_one_of(&in, SPACES);
        negative = negative || take_one_of(&in, MINUSES);
    }
    const char *digits = in;
    size_t count = skip_digits(&in);
    if (could_lead_groups(digits, count))
        skip_groups(&in, mark);
    count += take(&in, mark) ? skip_digits(&in) : 0;
    const char *exponent = in;
    const bool scientific = skip_exponent(&in);
    if (count == 0 || in - digits > LONGEST_DECORATED)
        return false;

    *out++ = negative ? '-' : '+';
    for (; digits < in; digits++)
        if (is_digit(*digits) || *digits == mark || digits >= exponent)
            *out++ = (char)(*digits == mark ? '.' : *digits);
    take_one_of(&in, SPACES);
    const bool percent = !priced && !scientific && take(&in, '%');
    if (!priced && !percent)
        take_one_of(&in, CURRENCIES);
    stpcpy(out, percent ? "e-2" : "");
    return bracketed == take(&in, ')') && !*in;
}

bool wolfe_cell_value(const char *cell, char mark, double *value) {
    const char *end = cell, *digits = cell + (*cell == '-' || *cell == '+');
    /* strtod would also take inf, nan and hexadecimal. */
    if (mark == '.' && (is_digit(*digits) || *digits == '.') && (digits[1] | ' ') != 'x') {
        *value = wolfe_parse_real(cell, &end);
        if (!*end)
            return true;
    }
    char plain[LONGEST_DECORATED + sizeof "+e-2"];
    if (!undecorate(cell, mark, plain))
        return false;
    *value = wolfe_parse_real(plain, &end);
    return true;
}

missing_words wolfe_missing_words(const char *list) {
    missing_words words = {.list = list};
    words.may_start[0] = true;
    for (const char *next = list; *next; next++)
        words.may_start[(unsigned char)*next] |= next == list || next[-1] == ',';
    return words;
}

bool wolfe_is_missing_word(const char *cell, const missing_words *missing) {
    for (const char *word = missing->list; *cell && (word = strstr(word, cell)); word++) {
        const char after = word[strlen(cell)];
        if ((word == missing->list || word[-1] == ',') && (!after || after == ','))
            return !strchr(cell, ',');
    }
    return !*cell;
}

/* The kind of a number with no decoration, or CELL_TEXT. */
static cell_kind plain_kind(const char *cell) {
    const char *digits = cell + (*cell == '-' || *cell == '+'), *next = digits;
    const size_t whole = skip_digits(&next);
    const bool point = take(&next, '.'), comma = !point && take(&next, ',');
    const size_t decimals = skip_digits(&next);
    const bool scientific = skip_exponent(&next);
    if (*next || whole + decimals == 0 || (comma && next - digits > LONGEST_DECORATED))
        return CELL_TEXT;
    if (!point && !comma)
        return CELL_WHOLE;
    if (decimals == GROUP && !scientific && could_lead_groups(digits, whole))
        return point ? CELL_EITHER_POINT : CELL_EITHER_COMMA;
    return point ? CELL_POINT : CELL_COMMA;
}

cell_kind wolfe_cell_kind(const char *cell, const missing_words *missing) {
    if (is_missing(cell, missing))
        return CELL_MISSING;
    const cell_kind plain = plain_kind(cell);
    if (plain != CELL_TEXT)
        return plain;
    char unused[LONGEST_DECORATED + sizeof "+e-2"];
    const bool point = undecorate(cell, '.', unused), comma = undecorate(cell, ',', unused);
    if (point != comma)
        return point ? CELL_POINT : CELL_COMMA;
    return !point              ? CELL_TEXT
           : strchr(cell, '.') ? CELL_EITHER_POINT
           : strchr(cell, ',') ? CELL_EITHER_COMMA
                               : CELL_WHOLE;
}
