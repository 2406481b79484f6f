/* Every option of the program: those of the library's table, then its own. */
#ifndef WOLFE_CLI_OPTION_H
#define WOLFE_CLI_OPTION_H

#include "command.h"

typedef struct option {
    const char *name;
    const char *value;   /* its value as the help shows it; NULL if it takes none */
    const char *initial; /* the default, or NULL */
    const char *help;    /* NULL keeps it out of the help */
    exit_code (*apply)(const struct option *self, const char *value, arguments *given);
    unsigned group;   /* one option_group or several */
    wolfe_option key; /* in the library's table, or 0 */
    char flag;        /* svm-train's letter, or 0 */
} option;

int option_count(void);
option option_at(int index);

/* With no command, only the general options are taken. */
bool takes_option(const command *taker, const option *candidate);

#endif
