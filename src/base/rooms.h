/* Memory set aside so that a short call, from any thread, need not allocate. */
#ifndef WOLFE_BASE_ROOMS_H
#define WOLFE_BASE_ROOMS_H

#include "base/memory.h"

typedef struct rooms {
    int count;
    int64_t bytes; /* of each */
    struct room_door *doors;
    char *memory;
} rooms;

/* From 8 to 64 rooms, the more the smaller they are. Each holds a few blocks of `bytes` in all, and
 * takes up only address space until it is used. */
wolfe_status wolfe_rooms_create(int64_t bytes, arena *owner, rooms *made);

/* Gives a new arena a room of its own, and returns its number. If all are taken it returns -1, and
 * the arena allocates as usual. */
int wolfe_room_enter(const rooms *all, arena *guest);

/* Releases the arena, and its room. */
void wolfe_room_leave(const rooms *all, int number, arena *guest);

#endif
