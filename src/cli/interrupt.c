/* Ends the program at a signal, promptly and with no file half written. The handlers make only
 * plain system calls. */
#include "interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

enum { TICK_MICROSECONDS = 100000, MOST_DESCRIPTORS = 1024 };

/* Atomic, as a handler may run on any thread. */
static atomic_int noted_signal;
static atomic_bool polled;
static bool is_disowned[MOST_DESCRIPTORS];

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* Inherited descriptors do not count; unlike the program's own, they stay open across exec. */
static bool is_written_file(int descriptor) {
    struct stat file;
    return fcntl(descriptor, F_GETFD) == FD_CLOEXEC &&
           (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY && fstat(descriptor, &file) == 0 &&
           S_ISREG(file.st_mode);
}

void disown_open_files(void) {
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++)
        is_disowned[descriptor] = is_written_file(descriptor);
}

static bool is_writing_a_file(void) {
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++)
        if (!is_disowned[descriptor] && is_written_file(descriptor))
            return true;
    return false;
}

/* With no room for another byte, the writer removes its temporary file and keeps the earlier one,
 * as on a full disk. Its complaint would mislead, so that is discarded. */
static void abandon_writing(void) {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    handle(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0});
}

static void on_tick(int number) {
    (void)number;
    const int error = errno;
    if (is_writing_a_file())
        abandon_writing();
    else
        deliver_interrupt();
    errno = error;
}

static void on_signal(int number) {
    const bool is_first = atomic_exchange(&noted_signal, number) == 0;
    if (is_first && polled)
        return;
    const struct timeval tick = {.tv_usec = TICK_MICROSECONDS};
    handle(SIGALRM, on_tick);
    setitimer(ITIMER_REAL, &(struct itimerval){tick, tick}, NULL);
}

/* A signal that the parent chose to ignore, as for a background job or nohup, stays ignored. */
static void catch_signals(void) {
    static const int SIGNALS[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t k = 0; k < sizeof SIGNALS / sizeof *SIGNALS; k++) {
        struct sigaction current;
        if (sigaction(SIGNALS[k], NULL, &current) == 0 && current.sa_handler != SIG_IGN)
            handle(SIGNALS[k], on_signal);
    }
}

void defer_interrupts(void) {
    polled = false;
    catch_signals();
}

void poll_interrupts(void) {
    polled = true;
    catch_signals();
}

bool interrupted(void) {
    return noted_signal != 0;
}

void deliver_interrupt(void) {
    const int number = noted_signal;
    if (number == 0)
        return;
    handle(number, SIG_DFL);
    kill(getpid(), number);
}
