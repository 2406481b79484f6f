/* The library's reader, set up as the command line says. */
#ifndef WOLFE_CLI_READING_H
#define WOLFE_CLI_READING_H

#include "csv.h"
#include "json.h"
#include "option.h"

/* The reader's settings as options. */
int reader_option_count(void);
option reader_option(int number);

/* Fails if one was given, for a command line that has no DATA. */
exit_code refuse_reader_options(void);

/* The rows are made for the model, unless it is NULL. Free the reader even if this fails. */
exit_code open_data(const arguments *given, const char *path, const wolfe_model *model,
                    wolfe_reader **reader);

/* That of the rows read so far. */
csv_style style_found(const wolfe_reader *reader);

/* On standard error. */
void print_notes(wolfe_reader *reader);

/* Reads all the rows, and prints the notes. `style` may be NULL. */
exit_code read_data(const arguments *given, const char *path, const wolfe_model *model,
                    csv_style *style, wolfe_problem **problem);

/* Says which column of a training table was the target: as members of the open object, or as a line
 * whose value starts `indent` cells in. */
void json_target(json_writer *json, const wolfe_problem *problem);
void print_target(FILE *stream, int indent, const wolfe_problem *problem);

#endif
