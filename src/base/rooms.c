/* Handing out rooms without a lock. */
#include "base/rooms.h"

#include "base/arithmetic.h"
#include "base/platform.h"

#include <stdatomic.h>

enum { LEAST_ROOMS = 8, MOST_ROOMS = 64, TOTAL_BYTES = 32 << 20, HEADER_BYTES = 4096 };

struct room_door {
    _Alignas(64) atomic_bool taken;
};

wolfe_status wolfe_rooms_create(int64_t bytes, arena *owner, rooms *made) {
    made->bytes = round_up(bytes + HEADER_BYTES, sizeof(struct room_door));
    made->count = (int)clamp(TOTAL_BYTES / made->bytes, LEAST_ROOMS, MOST_ROOMS);
    made->doors = NEW_ZEROS(owner, struct room_door, made->count);
    made->memory = wolfe_allocate(owner, made->count, (size_t)made->bytes);
    return owner->failed ? WOLFE_ERROR_MEMORY : WOLFE_OK;
}

/* Each core tries its own room first, which is then free and in its cache. */
int wolfe_room_enter(const rooms *all, arena *guest) {
    const unsigned core = (unsigned)wolfe_current_core(), count = (unsigned)all->count;
    for (unsigned tried = 0; tried < count; tried++) {
        const unsigned number = (core + tried) % count;
        if (!atomic_exchange_explicit(&all->doors[number].taken, true, memory_order_acquire)) {
            guest->room = all->memory + number * all->bytes;
            guest->room_bytes = all->bytes;
            return (int)number;
        }
    }
    return -1;
}

void wolfe_room_leave(const rooms *all, int number, arena *guest) {
    wolfe_arena_release(guest);
    if (number >= 0)
        atomic_store_explicit(&all->doors[number].taken, false, memory_order_release);
}
