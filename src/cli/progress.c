/* Watching a long call to the library: a bar on a terminal, and stopping at Ctrl-C. */
#include "progress.h"

#include "clock.h"
#include "cluster.h"
#include "interrupt.h"

#include <stdio.h>
#include <unistd.h>

#define FULL_BAR "#########################"

enum { BAR_WIDTH = sizeof FULL_BAR - 1, ACTIVITY_WIDTH = 10 };

static int on_progress(double done, void *user) {
    progress *watch = user;
    const int percent = (int)(100 * done);
    if (watch->visible && percent != watch->percent) {
        fprintf(stderr, "\r%-*s [%-*.*s] %3d%%", ACTIVITY_WIDTH, watch->activity, BAR_WIDTH,
                percent * BAR_WIDTH / 100, FULL_BAR, percent);
        watch->percent = percent;
    }
    return interrupted();
}

void begin_progress(const arguments *given, const char *activity, progress *watch) {
    *watch = (progress){activity, !given->quiet && leads() && isatty(STDERR_FILENO), -1,
                        seconds_now(), 0};
    wolfe_options_set_progress(given->options, on_progress, watch);
    poll_interrupts();
}

void end_progress(const arguments *given, progress *watch) {
    watch->seconds = seconds_now() - watch->start;
    wolfe_options_set_progress(given->options, NULL, NULL);
    defer_interrupts();
    if (watch->percent >= 0)
        fprintf(stderr, "\r%*s\r", ACTIVITY_WIDTH + BAR_WIDTH + (int)sizeof " [] 100%^C", "");
}

bool was_interrupted(wolfe_status status) {
    return status == WOLFE_CANCELLED || (leads() && interrupted());
}
