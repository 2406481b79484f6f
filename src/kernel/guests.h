/* Points that the ranks lend each other. */
#ifndef WOLFE_KERNEL_GUESTS_H
#define WOLFE_KERNEL_GUESTS_H

#include "data/shard.h"
#include "kernel/points.h"

/* Places a list of the rows of a sharded frame, on rank `to` or EVERY_RANK. Rows travel as they
 * were given, and every rank has the same frame, so a guest is the same point as its original. */
wolfe_status wolfe_place_guests(const frame *coordinates, contribution part, int to, int threads,
                                arena *owner, points *guests);

/* The point of the row with this number in the whole, on every rank; the frame may be unsharded. */
wolfe_status wolfe_fetch_point(const frame *coordinates, const points *placed, int64_t number,
                               arena *owner, selection *found);

#endif
