/* The list of commands. */
#include "commands.h"

#include <stddef.h>

const command *const COMMANDS[] = {
    &TRAIN_COMMAND,   &PREDICT_COMMAND, &VALIDATE_COMMAND, &TUNE_COMMAND,    &CHECK_COMMAND,
    &INSPECT_COMMAND, &QP_COMMAND,      &PLOT_COMMAND,     &CONVERT_COMMAND, NULL};
