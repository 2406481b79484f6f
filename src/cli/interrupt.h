/* Turns Ctrl-C and SIGTERM into a request to stop, so that no file is left half written. */
#ifndef WOLFE_CLI_INTERRUPT_H
#define WOLFE_CLI_INTERRUPT_H

#include <stdbool.h>

/* From now on the first such signal is only noted. A second ends the program at once. */
void defer_interrupts(void);

bool interrupted(void);

/* Ends the program by the noted signal, if any: that is what stops a shell's loop. */
void deliver_interrupt(void);

#endif
