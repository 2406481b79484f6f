/* The data, and the options that add to it: weights, folds, ranges and a checkpoint. */
#ifndef WOLFE_CLI_INPUTS_H
#define WOLFE_CLI_INPUTS_H

#include "reading.h"

/* As read_data, with any --weights and --fold-file; it also gives the options any --ranges,
 * --checkpoint and class weights. The problem must be freed even if this fails. */
exit_code load_problem(const arguments *given, const char *path, const wolfe_model *model,
                       csv_style *style, wolfe_problem **problem);

#endif
