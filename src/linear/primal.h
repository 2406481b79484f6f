/* Newton's method in the space of w, for few features. */
#ifndef WOLFE_LINEAR_PRIMAL_H
#define WOLFE_LINEAR_PRIMAL_H

#include "linear/run.h"

/* From one verified state to another: solved, unless it is stopped or rounding defeats it. */
wolfe_status wolfe_primal_newton(linear_run *run);

#endif
