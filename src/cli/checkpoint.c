/* --checkpoint: the file that lets a command go on after it was stopped. */
#include "checkpoint.h"

#include "paths.h"

#include <errno.h>
#include <string.h>

exit_code start_checkpoint(const arguments *given) {
    if (!given->checkpoint)
        return given->checkpoint_seconds_given
                   ? FAIL(EXIT_USAGE, "--checkpoint-seconds needs --checkpoint")
                   : EXIT_OK;
    TRY(check_further_output(given, given->checkpoint));
    TRY_LIBRARY(
        wolfe_options_set_checkpoint(given->options, given->checkpoint, given->checkpoint_seconds));
    return EXIT_OK;
}

exit_code finish_checkpoint(const arguments *given, wolfe_status status) {
    if (!given->checkpoint || status == WOLFE_TIME_LIMIT || remove(given->checkpoint) == 0 ||
        errno == ENOENT)
        return EXIT_OK;
    return FAIL(EXIT_ERROR, "cannot remove %s: %s", given->checkpoint, strerror(errno));
}
