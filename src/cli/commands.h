/* The list of commands. */
#ifndef WOLFE_CLI_COMMANDS_H
#define WOLFE_CLI_COMMANDS_H

#include "command.h"

/* In the order of the help, ending with NULL. */
extern const command *const COMMANDS[];

#endif
