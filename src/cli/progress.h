/* Watching a long call to the library: a bar on a terminal, and stopping at Ctrl-C. */
#ifndef WOLFE_CLI_PROGRESS_H
#define WOLFE_CLI_PROGRESS_H

#include "command.h"

typedef struct progress {
    const char *activity;
    bool visible;
    int percent; /* on show, or -1 */
    double start, seconds;
} progress;

/* Watches calls that take the given options, until end_progress. */
void begin_progress(const arguments *given, const char *activity, progress *watch);

/* Erases the bar, notes the seconds taken, and defers interrupts for the saving that follows. */
void end_progress(const arguments *given, progress *watch);

/* Whether a signal came, to this rank or another, during the call that gave this status. */
bool was_interrupted(wolfe_status status);

#endif
