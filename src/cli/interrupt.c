/* Turns Ctrl-C and SIGTERM into a request to stop. */
#include "interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

/* Atomic, as the handler may run on any thread. */
static atomic_int noted_signal;

static void note(int number) {
    noted_signal = number;
}

/* A signal that the parent chose to ignore, as for a background job, stays ignored. */
static void defer(int number) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        return;
    action.sa_handler = note;
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    sigaction(number, &action, NULL);
}

void defer_interrupts(void) {
    defer(SIGINT);
    defer(SIGTERM);
}

bool interrupted(void) {
    return noted_signal != 0;
}

void deliver_interrupt(void) {
    if (interrupted())
        raise(noted_signal);
}
