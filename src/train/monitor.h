/* The progress callback and the time limit, across all the threads of a run. */
#ifndef WOLFE_TRAIN_MONITOR_H
#define WOLFE_TRAIN_MONITOR_H

#include "base/status.h"
#include "options/options.h"

#include <stdatomic.h>

typedef struct errand {
    void (*run)(void *context);
    void *context;
} errand;

typedef struct monitor {
    const wolfe_options *options;
    double deadline;
    _Atomic int verdict;      /* a wolfe_status: WOLFE_OK until the run must stop */
    _Atomic int64_t progress; /* in fixed point, so that threads can add to it */

    /* Used by the calling thread alone. */
    double next_report;
    errand duty; /* if set, done at each of its polls */
    wolfe_status failure;
    char message[MESSAGE_CAPACITY];
} monitor;

void wolfe_monitor_start(monitor *watch, const wolfe_options *options);

/* Adds to the share of the run that is done. */
void wolfe_monitor_advance(monitor *watch, double share);

/* Whether to go on. Only the thread that called the library may set `on_caller`. */
wolfe_status wolfe_monitor_poll(monitor *watch, bool on_caller);

/* Stops the run, unless the verdict is WOLFE_OK or there is one already. */
void wolfe_monitor_stop(monitor *watch, wolfe_status verdict);

/* Stops the run if the status is an error, and keeps the first such with its message. */
void wolfe_monitor_check(monitor *watch, wolfe_status status);

/* That error, with the message set again; or WOLFE_OK. */
wolfe_status wolfe_monitor_failure(const monitor *watch);

#endif
