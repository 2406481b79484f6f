/* --checkpoint: the file that lets a command go on after it was stopped. */
#ifndef WOLFE_CLI_CHECKPOINT_H
#define WOLFE_CLI_CHECKPOINT_H

#include "command.h"

/* Checks the path, and gives it to the options. */
exit_code start_checkpoint(const arguments *given);

/* For the leader, once the results are saved. After a time limit, there is more to do and the file
 * stays. */
exit_code finish_checkpoint(const arguments *given, wolfe_status status);

#endif
