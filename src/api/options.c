/* The public functions that make options and describe their table. */
#include "options/options.h"
#include "api/arguments.h"
#include "base/sorted.h"
#include "io/ranges.h"
#include "model/model.h"

#include <math.h>

/* What a caller's handle points to: the values, and the arena that holds them. */
typedef struct options_handle {
    wolfe_options values;
    arena memory;
} options_handle;

wolfe_status wolfe_options_create(wolfe_options **options) {
    REQUIRE_RESULT(options);
    arena memory = {0};
    options_handle *handle = NEW(&memory, options_handle, 1);
    if (!handle)
        return WOLFE_ERROR_MEMORY;
    *handle = (options_handle){wolfe_default_options(), memory};
    *options = &handle->values;
    return WOLFE_OK;
}

void wolfe_options_free(wolfe_options *options) {
    if (options)
        wolfe_arena_release(&((options_handle *)options)->memory);
}

wolfe_status wolfe_options_set_progress(wolfe_options *options, wolfe_progress_callback callback,
                                        void *user) {
    REQUIRE(options);
    options->progress = callback;
    options->progress_user = user;
    return WOLFE_OK;
}

wolfe_status wolfe_options_set_kernel_callback(wolfe_options *options,
                                               wolfe_kernel_callback callback, void *user) {
    REQUIRE(options);
    REQUIRE(callback);
    options->kernel = WOLFE_CALLBACK;
    options->kernel_callback = callback;
    options->kernel_user = user;
    return WOLFE_OK;
}

static arena *memory_of(wolfe_options *options) {
    arena *memory = &((options_handle *)options)->memory;
    memory->failed = false; /* an earlier call's failure is not this one's */
    return memory;
}

wolfe_status wolfe_options_set_class_weight(wolfe_options *options, double label, double weight) {
    REQUIRE(options);
    if (!isfinite(label) || !(weight >= 0 && isfinite(weight)))
        return FAIL(
            WOLFE_ERROR_ARGUMENT,
            "a class weight needs a finite label and a finite weight, 0 or more, not %g and %g",
            label, weight);
    class_weights *given = &options->weighted_classes;
    int64_t k = 0;
    while (k < given->count && given->labels[k] != label)
        k++;
    if (k == MAX_CLASSES)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "at most %d classes can have weights", MAX_CLASSES);
    if (!given->labels || !given->weights) {
        given->labels = NEW(memory_of(options), double, MAX_CLASSES);
        given->weights = given->labels ? NEW(memory_of(options), double, MAX_CLASSES) : NULL;
        if (!given->weights)
            return WOLFE_ERROR_MEMORY;
    }
    given->labels[k] = label;
    given->weights[k] = weight;
    given->count += k == given->count;
    return WOLFE_OK;
}

wolfe_status wolfe_options_read_ranges(wolfe_options *options, const char *path) {
    REQUIRE(options);
    TRY(check_path(path));
    scaler *ranges = NULL;
    TRY(wolfe_read_range_file(path, memory_of(options), &ranges));
    options->ranges = ranges;
    options->scale = WOLFE_SCALE_MINMAX;
    return WOLFE_OK;
}

wolfe_status wolfe_options_set_warm_start(wolfe_options *options, const wolfe_model *model) {
    REQUIRE(options);
    options->warm_start = model;
    return WOLFE_OK;
}

wolfe_status wolfe_options_set_checkpoint(wolfe_options *options, const char *path,
                                          double seconds) {
    REQUIRE(options);
    char *copy = NULL;
    if (path) {
        TRY(check_path(path));
        if (!(seconds >= 0 && isfinite(seconds)))
            return FAIL(WOLFE_ERROR_ARGUMENT,
                        "the seconds between checkpoints must be finite and 0 or more, not %g",
                        seconds);
        copy = NEW(memory_of(options), char, (int64_t)strlen(path) + 1);
        if (!copy)
            return WOLFE_ERROR_MEMORY;
        stpcpy(copy, path);
    }
    wolfe_deallocate(memory_of(options), options->checkpoint);
    options->checkpoint = copy;
    options->checkpoint_seconds = seconds;
    return WOLFE_OK;
}

wolfe_status wolfe_options_set_grid(wolfe_options *options, wolfe_option key, const double *values,
                                    int64_t count) {
    REQUIRE(options);
    const int along = axis_of(key);
    if (along < 0)
        return FAIL(WOLFE_ERROR_ARGUMENT, "a grid is over cost, gamma, nu or epsilon, not key %d",
                    (int)key);
    if (count < 0 || count > MAX_AXIS_VALUES)
        return FAIL(WOLFE_ERROR_ARGUMENT, "a grid has at most %d values of %s, not %" PRId64,
                    MAX_AXIS_VALUES, wolfe_option_name(key), count);
    if (count > 0)
        REQUIRE(values);
    wolfe_options trial = *options;
    for (int64_t k = 0; k < count; k++)
        TRY(wolfe_options_set_real(&trial, key, values[k]));
    grid_axis axis = {0, NEW(memory_of(options), double, count)};
    if (!axis.values)
        return WOLFE_ERROR_MEMORY;
    for (int64_t k = 0; k < count; k++)
        insert_sorted(axis.values, &axis.count, values[k]);
    wolfe_deallocate(memory_of(options), options->grid[along].values);
    options->grid[along] = axis;
    return WOLFE_OK;
}

static option_entry entry_or_blank(wolfe_option key) {
    const option_entry *entry = wolfe_option_entry(key);
    return entry ? *entry : (option_entry){0};
}

const char *wolfe_option_name(wolfe_option key) {
    return entry_or_blank(key).name;
}

char wolfe_option_flag(wolfe_option key) {
    return entry_or_blank(key).flag;
}

const char *wolfe_option_choices(wolfe_option key) {
    return entry_or_blank(key).choices;
}

const char *wolfe_option_default(wolfe_option key) {
    return entry_or_blank(key).initial;
}

const char *wolfe_option_help(wolfe_option key) {
    return entry_or_blank(key).help;
}
