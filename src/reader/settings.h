/* What the caller has said about a data file. svm.h describes each setting. */
#ifndef WOLFE_READER_SETTINGS_H
#define WOLFE_READER_SETTINGS_H

#include "io/list.h"

typedef enum setting {
    SETTING_DATA_FORMAT,
    SETTING_ENCODING,
    SETTING_SEPARATOR,
    SETTING_DECIMAL,
    SETTING_HEADER,
    SETTING_SKIP_LINES,
    SETTING_TARGET,
    SETTING_WEIGHT_COLUMN,
    SETTING_IGNORE,
    SETTING_CATEGORICAL,
    SETTING_MISSING,
    SETTING_IMPUTE,
    SETTING_COUNT
} setting;

/* The places of choices in their lists. The first, 0, is always the default. */
enum { CHOICE_AUTO = 0, FORMAT_LIBSVM = 1, FORMAT_TABLE = 2, HEADER_YES = 1, HEADER_NO = 2 };
#define SEPARATORS "\0,;\t"
#define DECIMAL_MARKS "\0.,"

/* Starts as {0}. */
typedef struct reader_settings {
    arena memory;
    list values[SETTING_COUNT];    /* each text that was given, in order */
    int64_t number[SETTING_COUNT]; /* the place of a choice, or a count */
} reader_settings;

wolfe_status wolfe_settings_set(reader_settings *settings, const char *name, const char *value);

/* The latest text given, or NULL. */
static inline const char *setting_text(const reader_settings *settings, setting key) {
    const list *given = &settings->values[key];
    return given->count > 0 ? ((const char **)given->items)[given->count - 1] : NULL;
}

/* Copies the item at `cursor` of a list joined by commas, less its outer spaces, and moves to the
 * next or to NULL. `item` has room for the whole list. */
void wolfe_take_item(const char **cursor, char *item);

#endif
