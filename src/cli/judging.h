/* What the commands that judge a model share. */
#ifndef WOLFE_CLI_JUDGING_H
#define WOLFE_CLI_JUDGING_H

#include "command.h"
#include "inputs.h"
#include "json.h"
#include "paths.h"

/* Takes from the model each option that it is judged by and that the command line left out. Refuses
 * one that contradicts the model, such as another kernel. */
exit_code adopt_model_options(const arguments *given, const wolfe_model *model);

/* Both write to standard output: as members of the open object or, if `json` is NULL, as text. */

/* The labels of a machine's two sides. */
exit_code report_sides(json_writer *json, const wolfe_model *model, int64_t machine);

/* A machine's w, if the kernel is linear, and its b, |w| and margin. */
exit_code report_plane(json_writer *json, const wolfe_model *model, int64_t machine,
                       const wolfe_options *options);

/* One line of a report in text; none for a figure that does not exist, which is NaN. */
void print_figure(const char *name, double value);

#endif
