/* A clock that never runs backwards. */
#ifndef WOLFE_BASE_CLOCK_H
#define WOLFE_BASE_CLOCK_H

double wolfe_seconds(void);

/* Gives up the processor for a tenth of a millisecond or so. */
void wolfe_nap(void);

#endif
