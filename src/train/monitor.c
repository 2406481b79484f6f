/* The progress callback and the time limit. */
#include "train/monitor.h"

#include "base/arithmetic.h"
#include "base/platform.h"

#include <math.h>
#include <stdio.h>

static const double REPORT_INTERVAL = 0.02, WHOLE = 0x1p52;

void wolfe_monitor_start(monitor *watch, const wolfe_options *options) {
    *watch = (monitor){.options = options,
                       .deadline = options->time_limit > 0 ? wolfe_seconds() + options->time_limit
                                                           : INFINITY};
}

void wolfe_monitor_advance(monitor *watch, double share) {
    watch->progress += (int64_t)(share * WHOLE);
}

wolfe_status wolfe_monitor_poll(monitor *watch, bool on_caller) {
    const wolfe_options *options = watch->options;
    if (on_caller && watch->duty.run)
        watch->duty.run(watch->duty.context);
    if (watch->verdict != WOLFE_OK || (!options->progress && options->time_limit == 0))
        return (wolfe_status)watch->verdict;
    const double now = wolfe_seconds();
    if (now >= watch->deadline) {
        watch->verdict = WOLFE_TIME_LIMIT;
    } else if (on_caller && options->progress && now >= watch->next_report) {
        if (options->progress(minimum((double)watch->progress / WHOLE, 1), options->progress_user))
            watch->verdict = WOLFE_CANCELLED;
        watch->next_report = wolfe_seconds() + REPORT_INTERVAL;
    }
    return (wolfe_status)watch->verdict;
}

void wolfe_monitor_stop(monitor *watch, wolfe_status verdict) {
    atomic_compare_exchange_strong(&watch->verdict, &(int){WOLFE_OK}, verdict);
}

void wolfe_monitor_check(monitor *watch, wolfe_status status) {
    if (status >= WOLFE_OK || watch->failure != WOLFE_OK)
        return;
    watch->failure = status;
    (void)snprintf(watch->message, sizeof watch->message, "%s", wolfe_last_error());
    wolfe_monitor_stop(watch, WOLFE_CANCELLED);
}

wolfe_status wolfe_monitor_failure(const monitor *watch) {
    return watch->failure == WOLFE_OK ? WOLFE_OK : FAIL(watch->failure, "%s", watch->message);
}
