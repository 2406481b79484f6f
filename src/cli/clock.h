/* The clock for reported times. */
#ifndef WOLFE_CLI_CLOCK_H
#define WOLFE_CLI_CLOCK_H

/* Seconds from an arbitrary start; never falls. */
double seconds_now(void);

#endif
