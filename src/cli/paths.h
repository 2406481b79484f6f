/* Checks on the paths that a command is given, made before it does any work. */
#ifndef WOLFE_CLI_PATHS_H
#define WOLFE_CLI_PATHS_H

#include "command.h"

/* The name for an input in a message: its path, or "standard input". */
const char *input_name(const char *path);

/* Whether the path is "-" or another name for where standard output goes. */
bool is_standard_output(const char *path);

/* Fails unless that operand can be written, and is not the same file as an operand before it. */
exit_code check_output(const arguments *given, int operand);

#endif
