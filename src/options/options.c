/* Reading and setting options through their table. */
#include "options/options.h"

#include "base/arithmetic.h"
#include "base/hash.h"
#include "base/number.h"
#include "base/platform.h"
#include "base/status.h"

#include <math.h>
#include <string.h>

/* The default cache takes at most this share of the memory that the process may use. */
static const double CACHE_SHARE = 0.25;

static void *field(const wolfe_options *options, const option_entry *entry) {
    return (char *)options + entry->offset;
}

static wolfe_status find(const wolfe_options *options, wolfe_option key, option_type type,
                         const option_entry **entry) {
    *entry = wolfe_option_entry(key);
    if (!options)
        return FAIL(WOLFE_ERROR_ARGUMENT, "options is NULL");
    if (!*entry)
        return FAIL(WOLFE_ERROR_ARGUMENT, "there is no option with key %d", (int)key);
    if ((*entry)->type != type)
        return FAIL(WOLFE_ERROR_ARGUMENT, "%s is %s option: use the %s function", (*entry)->name,
                    type == OPTION_REAL ? "an integer" : "a real",
                    type == OPTION_REAL ? "_int" : "_real");
    return WOLFE_OK;
}

static wolfe_status store(wolfe_options *options, const option_entry *entry, double value) {
    if (!(value >= entry->low && value <= entry->high))
        return FAIL(WOLFE_ERROR_ARGUMENT, "%s must be %s, not %.15g", entry->name, entry->range,
                    value);
    if (entry->type == OPTION_REAL)
        *(double *)field(options, entry) = value;
    else if (value == floor(value))
        *(int64_t *)field(options, entry) = (int64_t)value;
    else
        return FAIL(WOLFE_ERROR_ARGUMENT, "%s must be a whole number, not %.15g", entry->name,
                    value);
    return WOLFE_OK;
}

static wolfe_status load(const wolfe_options *options, wolfe_option key, option_type type,
                         void *value) {
    const option_entry *entry = NULL;
    const wolfe_options chosen = options ? *options : wolfe_default_options();
    TRY(find(&chosen, key, type, &entry));
    if (!value)
        return FAIL(WOLFE_ERROR_ARGUMENT, "value is NULL");
    memcpy(value, field(&chosen, entry), sizeof(int64_t));
    return WOLFE_OK;
}

/* The position of `name` in "a|b|c", or -1. */
static int choice_number(const char *choices, const char *name) {
    for (int number = 0; choices && *choices; number++) {
        const size_t length = strcspn(choices, "|");
        if (strlen(name) == length && strncmp(choices, name, length) == 0)
            return number;
        choices += length + (choices[length] == '|');
    }
    return -1;
}

static wolfe_status store_text(wolfe_options *options, const option_entry *entry,
                               const char *text) {
    const int choice = choice_number(entry->choices, text);
    if (choice >= 0)
        return store(options, entry, choice);
    const char *end = NULL;
    const double value = wolfe_parse_real(text, &end);
    const bool overflowed = isinf(value) && !strpbrk(text, "iI");
    if (end == text || *end != '\0' || overflowed)
        return FAIL(WOLFE_ERROR_ARGUMENT, "%s must be %s, not \"%.60s\"", entry->name, entry->range,
                    text);
    return store(options, entry, value);
}

wolfe_status wolfe_options_set_int(wolfe_options *options, wolfe_option key, int64_t value) {
    const option_entry *entry = NULL;
    TRY(find(options, key, OPTION_INTEGER, &entry));
    return store(options, entry, (double)value);
}

wolfe_status wolfe_options_set_real(wolfe_options *options, wolfe_option key, double value) {
    const option_entry *entry = NULL;
    TRY(find(options, key, OPTION_REAL, &entry));
    return store(options, entry, value);
}

wolfe_status wolfe_options_get_int(const wolfe_options *options, wolfe_option key, int64_t *value) {
    return load(options, key, OPTION_INTEGER, value);
}

wolfe_status wolfe_options_get_real(const wolfe_options *options, wolfe_option key, double *value) {
    return load(options, key, OPTION_REAL, value);
}

wolfe_status wolfe_options_set(wolfe_options *options, const char *name, const char *value) {
    if (!options || !name || !value)
        return FAIL(WOLFE_ERROR_ARGUMENT, "options, name and value must not be NULL");
    for (int key = 1; key <= wolfe_option_count(); key++)
        if (strcmp(wolfe_option_entry(key)->name, name) == 0)
            return store_text(options, wolfe_option_entry(key), value);
    return FAIL(WOLFE_ERROR_ARGUMENT, "there is no option named \"%.60s\"", name);
}

wolfe_options wolfe_default_options(void) {
    wolfe_options options = {0};
    for (int key = 1; key <= wolfe_option_count(); key++)
        store_text(&options, wolfe_option_entry(key), wolfe_option_entry(key)->initial);
    options.cache_mb =
        minimum(options.cache_mb, CACHE_SHARE * wolfe_process_limits().bytes / (1 << 20));
    return options;
}

wolfe_options wolfe_defining_options(const wolfe_options *options) {
    wolfe_options kept = wolfe_default_options();
    for (int key = 1; key <= wolfe_option_count(); key++) {
        const option_entry *entry = wolfe_option_entry(key);
        if (entry->defines_model)
            memcpy(field(&kept, entry), field(options, entry), sizeof(int64_t));
    }
    return kept;
}

static uint64_t hash_reals(uint64_t hash, const double *values, int64_t count) {
    return hash_bytes(hash, values, (size_t)count * sizeof *values);
}

uint64_t wolfe_options_fingerprint(const wolfe_options *options) {
    const int64_t others[] = {options->seed, options->folds, options->metric,
                              options->max_iterations};
    uint64_t hash = hash_bytes(bits_of(options->tolerance), others, sizeof others);
    for (int key = 1; key <= wolfe_option_count(); key++)
        if (wolfe_option_entry(key)->defines_model)
            hash = hash_bytes(hash, field(options, wolfe_option_entry(key)), sizeof(int64_t));
    const class_weights *given = &options->weighted_classes;
    hash = hash_reals(hash_reals(hash, given->labels, given->count), given->weights, given->count);
    for (int axis = 0; axis < GRID_AXES; axis++)
        hash = hash_reals(hash, options->grid[axis].values, options->grid[axis].count);
    const scaler *ranges = options->ranges;
    if (!ranges)
        return hash;
    hash = hash_word(hash_word(hash, bits_of(ranges->lower)), bits_of(ranges->upper));
    hash = hash_bytes(hash, ranges->indices, (size_t)ranges->count * sizeof *ranges->indices);
    return hash_reals(hash_reals(hash, ranges->low, ranges->count), ranges->high, ranges->count);
}
