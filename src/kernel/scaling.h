/* Fitting a scaler to training rows. */
#ifndef WOLFE_KERNEL_SCALING_H
#define WOLFE_KERNEL_SCALING_H

#include "data/problem.h"
#include "options/options.h"

/* Settles options->scale, and sets options->scaling to match: NULL, the ranges that were given, or
 * a scaler from `owner` that is fitted to the rows by their sample weights. */
wolfe_status wolfe_choose_scaling(const wolfe_problem *problem, arena *owner,
                                  wolfe_options *options);

#endif
