/* The data, and the options that add to it: weights, folds and ranges. */
#ifndef WOLFE_CLI_INPUTS_H
#define WOLFE_CLI_INPUTS_H

#include "option.h"

/* Reads the data at `path` with any --weights and --fold-file, and gives the options any --ranges.
 * The problem must be freed even if this fails. */
exit_code load_problem(const arguments *given, const char *path, wolfe_problem **problem);

/* --class-weight, and svm-train's -wLABEL WEIGHT. */
exit_code set_class_weights(const option *self, const char *value, arguments *given);

#endif
