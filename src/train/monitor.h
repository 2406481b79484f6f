/* The progress callback and the time limit, across all the threads of a run. */
#ifndef WOLFE_TRAIN_MONITOR_H
#define WOLFE_TRAIN_MONITOR_H

#include "options/options.h"

#include <stdatomic.h>

typedef struct monitor {
    const wolfe_options *options;
    double deadline;
    _Atomic int verdict;      /* a wolfe_status: WOLFE_OK until the run must stop */
    _Atomic int64_t progress; /* in fixed point, so that threads can add to it */
    double next_report;       /* used by the calling thread alone */
} monitor;

void wolfe_monitor_start(monitor *watch, const wolfe_options *options);

/* Adds to the share of the run that is done. */
void wolfe_monitor_advance(monitor *watch, double share);

/* Whether to go on. Only the thread that called the library may set `on_caller`. */
wolfe_status wolfe_monitor_poll(monitor *watch, bool on_caller);

#endif
