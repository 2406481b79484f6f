/* Ends the program at Ctrl-C, SIGTERM or SIGHUP, promptly and with no file half written. Until one
 * of the first two functions is called, such a signal ends it at once. */
#ifndef WOLFE_CLI_INTERRUPT_H
#define WOLFE_CLI_INTERRUPT_H

#include <stdbool.h>

/* Call before writing files. A signal then leaves the program a moment to finish. After that, a
 * write in progress fails, and the program ends as soon as it has no file open for writing. */
void defer_interrupts(void);

/* The same, for work that asks interrupted() and stops itself: only a second signal hurries it. */
void poll_interrupts(void);

/* Says that the files now open, as MPI's are, are no output that a signal must wait for. */
void disown_open_files(void);

bool interrupted(void);

/* Ends the program by the noted signal, if any: that is what stops a shell's loop. */
void deliver_interrupt(void);

#endif
