/* Dual coordinate descent, for many features. */
#ifndef WOLFE_LINEAR_COORDINATE_H
#define WOLFE_LINEAR_COORDINATE_H

#include "linear/run.h"

/* From one verified state to another: solved, unless it is stopped or has used up this many
 * modelled nanoseconds. */
wolfe_status wolfe_coordinate_descent(linear_run *run, double budget);

#endif
