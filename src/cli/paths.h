/* Checks on the paths that a command is given, made before it does any work. */
#ifndef WOLFE_CLI_PATHS_H
#define WOLFE_CLI_PATHS_H

#include "command.h"

#include <stdio.h>

/* The name for an input in a message: its path, or "standard input". */
const char *input_name(const char *path);

/* As TRY_LIBRARY, for an error in the data at `path`. */
#define TRY_ON_DATA(path, call)                                                                    \
    TRY((call) == WOLFE_OK ? EXIT_OK                                                               \
                           : FAIL(EXIT_ERROR, "%s: %s", input_name(path), wolfe_last_error()))

/* Whether the path is "-" or another name for where standard output goes. */
bool is_standard_output(const char *path);

/* Fails unless that operand can be written, and is not the same file as an operand before it
 * or as an option's input. It may be the model of --warm-start. */
exit_code check_output(const arguments *given, int operand);

/* The same for an option's output in a command on DATA and MODEL; it must differ from all files. */
exit_code check_further_output(const arguments *given, const char *path);

/* A file with no name, on the disk that `output` will go to if it has one. NULL sets errno. */
FILE *open_scratch_file(const char *output);

#endif
