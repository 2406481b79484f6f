/* Points that the ranks lend each other. Every rank has the same frame, so a point travels as it
 * was placed, and only in the form that the products read. */
#ifndef WOLFE_KERNEL_GUESTS_H
#define WOLFE_KERNEL_GUESTS_H

#include "data/shard.h"
#include "kernel/points.h"

/* Memory that serves one list of guests after another. Starts as {0}. */
typedef struct guest_room {
    arena memory;
    arena visit; /* released at each invitation */
    scratch packed, cards, values, indices;
    points guests;
} guest_room;

/* Brings a list of the frame's points to rank `to` or EVERY_RANK, for Gram jobs until the next
 * invitation. The other ranks get none. */
wolfe_status wolfe_invite_guests(const frame *coordinates, const points *placed,
                                 wolfe_scalar scalar, contribution part, int to, guest_room *room,
                                 selection *found);

/* The same in double, on every rank, for the one row that has this number in the whole. */
wolfe_status wolfe_invite_row(const frame *coordinates, const points *placed, int64_t number,
                              guest_room *room, selection *found);

void wolfe_guest_room_close(guest_room *room);

#endif
