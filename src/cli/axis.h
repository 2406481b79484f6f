/* The values that a search tries for one hyperparameter. */
#ifndef WOLFE_CLI_AXIS_H
#define WOLFE_CLI_AXIS_H

#include "option.h"

/* The hyperparameters that a search may vary, the slowest first. */
enum { AXIS_COUNT = 4 };
extern const wolfe_option AXES[AXIS_COUNT];

bool is_axis(wolfe_option key);

/* Takes a list of numbers and ranges, as in "0.5,1:1000,2^-5:2^3:4". */
exit_code set_axis(const option *self, const char *value, arguments *given);

#endif
