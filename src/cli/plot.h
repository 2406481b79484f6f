/* What the options of wolfe plot do. */
#ifndef WOLFE_CLI_PLOT_H
#define WOLFE_CLI_PLOT_H

#include "option.h"

exit_code set_view_text(const option *self, const char *value, arguments *given);

#endif
