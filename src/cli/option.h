/* Every option of the program: the reader's settings, the library's table, then its own. */
#ifndef WOLFE_CLI_OPTION_H
#define WOLFE_CLI_OPTION_H

#include "command.h"

typedef struct option {
    const char *name;
    const char *value;   /* its value as the help shows it; NULL if it takes none */
    const char *label;   /* the LABEL of -wLABEL, as it was given */
    const char *initial; /* the default, or NULL */
    const char *help;    /* NULL keeps it out of the help */
    exit_code (*apply)(const struct option *self, const char *value, arguments *given);
    unsigned group;   /* one option_group or several */
    wolfe_option key; /* in the library's table, or 0 */
    char flag;        /* svm-train's letter, or 0 */
} option;

int option_count(void);

/* As the command, which may be NULL, understands it. */
option option_at(const command *taker, int index);

/* Whether it is `on` or `off`, so that its long name may stand alone for `on`. */
bool is_on_or_off(const option *candidate);

/* With no command, only the general options are taken. */
bool takes_option(const command *taker, const option *candidate);

/* Fails, showing the form that the option's value must have. */
exit_code malformed(const option *self, const char *value);

#endif
