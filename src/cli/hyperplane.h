/* wolfe inspect --hyperplane: a given w and b, judged on a data file. */
#ifndef WOLFE_CLI_HYPERPLANE_H
#define WOLFE_CLI_HYPERPLANE_H

#include "command.h"

exit_code inspect_hyperplane(const arguments *given);

#endif
