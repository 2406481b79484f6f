/* Parses the command line. */
#ifndef WOLFE_CLI_ARGUMENTS_H
#define WOLFE_CLI_ARGUMENTS_H

#include "command.h"

/* Fills in `given`, whose options already exist. The words end with NULL. On success there is a
 * command with all its operands, or else a request for help or the version. */
exit_code parse_arguments(char *const *words, arguments *given);

#endif
