/* Options that take effect later: those of the reader, and those that may name a class or a
 * feature, which only the data can explain. */
#ifndef WOLFE_CLI_DEFERRED_H
#define WOLFE_CLI_DEFERRED_H

#include "option.h"

typedef struct deferred_option {
    option option;
    const char *value;
} deferred_option;

/* An option's `apply`, which only keeps it. */
exit_code defer_option(const option *self, const char *value, arguments *given);

/* In the order of the command line; NULL past the last. */
const deferred_option *deferred_at(int index);

/* The last value given for this option, or NULL. */
const char *deferred_value(const char *name);

#endif
