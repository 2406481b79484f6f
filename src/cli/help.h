/* The text of --help and --version. */
#ifndef WOLFE_CLI_HELP_H
#define WOLFE_CLI_HELP_H

#include "command.h"

void print_overview(void);
void print_command_help(const command *chosen);
void print_version(void);

#endif
