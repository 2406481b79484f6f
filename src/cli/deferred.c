/* Options that take effect later. Like the command line, they last as long as the program. */
#include "deferred.h"

#include <stdlib.h>
#include <string.h>

static deferred_option *kept;
static int kept_count;

exit_code defer_option(const option *self, const char *value, arguments *given) {
    (void)given;
    deferred_option *longer = realloc(kept, ((size_t)kept_count + 1) * sizeof *kept);
    if (!longer)
        return FAIL(EXIT_ERROR, "out of memory");
    kept = longer;
    kept[kept_count++] = (deferred_option){*self, value};
    return EXIT_OK;
}

const deferred_option *deferred_at(int index) {
    return index < kept_count ? &kept[index] : NULL;
}

const char *deferred_value(const char *name) {
    for (int index = kept_count - 1; index >= 0; index--)
        if (strcmp(kept[index].option.name, name) == 0)
            return kept[index].value;
    return NULL;
}
