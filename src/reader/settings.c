/* The table of a reader's settings, and setting them from text. */
#include "reader/settings.h"

#include "base/number.h"
#include "base/status.h"
#include "base/text.h"

#include <string.h>

static const struct {
    const char *name, *choices, *help;
} SETTINGS[SETTING_COUNT] = {
    {"data-format", "auto|libsvm|table", "LIBSVM text, or a table of CSV or TSV"},
    {"encoding", NULL, "the text's encoding, as iconv names it, if it is not UTF-8"},
    {"separator", "auto|comma|semicolon|tab", "what stands between a table's cells"},
    {"decimal", "auto|point|comma", "the decimal mark of a table's numbers"},
    {"header", "auto|yes|no", "whether a table's first row names its columns"},
    {"skip-lines", NULL, "the number of lines above the table; by default titles are found"},
    {"target", NULL, "the column to predict, by name or number, or none; by default the last"},
    {"weight-column", NULL, "the column of the rows' weights"},
    {"ignore", NULL, "columns to leave out, such as ids, joined by commas"},
    {"categorical", NULL, "columns to take as text even where they hold numbers"},
    {"missing", NULL, "the words for a missing cell, joined by commas, in place of NA, ? and such"},
    {"impute", "off|on", "fill missing cells with the column's mean, or its commonest category"},
};

static bool is_setting(int number) {
    return number >= 0 && number < SETTING_COUNT;
}

const char *wolfe_reader_setting_name(int number) {
    return is_setting(number) ? SETTINGS[number].name : NULL;
}

const char *wolfe_reader_setting_choices(int number) {
    return is_setting(number) ? SETTINGS[number].choices : NULL;
}

const char *wolfe_reader_setting_help(int number) {
    return is_setting(number) ? SETTINGS[number].help : NULL;
}

/* The value's place among the choices, or -1. A separator or a mark may be given as itself. */
static int64_t find_choice(setting key, const char *value) {
    const char *characters = key == SETTING_SEPARATOR ? &SEPARATORS[1]
                             : key == SETTING_DECIMAL ? &DECIMAL_MARKS[1]
                             : key == SETTING_IMPUTE  ? "1"
                                                      : "";
    if (strlen(value) == 1 && strchr(characters, *value))
        return strchr(characters, *value) - characters + 1;
    const char *choice = SETTINGS[key].choices;
    for (int64_t place = 0;; place++) {
        const size_t length = strcspn(choice, "|");
        if (strlen(value) == length && memcmp(value, choice, length) == 0)
            return place;
        if (!choice[length])
            return key == SETTING_IMPUTE && strcmp(value, "0") == 0 ? 0 : -1;
        choice += length + 1;
    }
}

static wolfe_status read_value(setting key, const char *value, int64_t *number) {
    const char *name = SETTINGS[key].name, *end = value;
    if (!wolfe_is_utf8(value) || (!*value && key != SETTING_MISSING))
        return FAIL(WOLFE_ERROR_ARGUMENT, "the value of %s is %s", name,
                    *value ? "not UTF-8" : "empty");
    if (SETTINGS[key].choices && (*number = find_choice(key, value)) < 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "%s must be one of %s, not %s", name,
                    SETTINGS[key].choices, wolfe_quote_text(value).text);
    for (; key == SETTING_SKIP_LINES && is_digit(*end) && *number < INT32_MAX; end++)
        *number = 10 * *number + (*end - '0');
    if (key == SETTING_SKIP_LINES && *end)
        return FAIL(WOLFE_ERROR_ARGUMENT, "%s must be a count, not %s", name,
                    wolfe_quote_text(value).text);
    return WOLFE_OK;
}

wolfe_status wolfe_settings_set(reader_settings *settings, const char *name, const char *value) {
    int key = 0;
    while (key < SETTING_COUNT && strcmp(SETTINGS[key].name, name) != 0)
        key++;
    if (key == SETTING_COUNT)
        return FAIL(WOLFE_ERROR_ARGUMENT, "a reader has no setting %s",
                    wolfe_quote_text(name).text);
    int64_t number = 0;
    TRY(read_value((setting)key, value, &number));
    char *copy = NEW(&settings->memory, char, (int64_t)strlen(value) + 1);
    const char **place =
        copy ? EXTEND(&settings->memory, &settings->values[key], const char *, 1) : NULL;
    if (!place)
        return WOLFE_ERROR_MEMORY;
    *place = memcpy(copy, value, strlen(value) + 1);
    settings->number[key] = number;
    return WOLFE_OK;
}

void wolfe_take_item(const char **cursor, char *item) {
    const char *start = *cursor + strspn(*cursor, " "), *end = start + strcspn(start, ",");
    *cursor = *end ? end + 1 : NULL;
    while (end > start && end[-1] == ' ')
        end--;
    memcpy(item, start, (size_t)(end - start));
    item[end - start] = '\0';
}
