/* The public functions that make options and describe their table. */
#include "options/options.h"
#include "api/arguments.h"
#include "base/memory.h"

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
