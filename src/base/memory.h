/* All allocation: arenas that own blocks and free them together. */
#ifndef WOLFE_BASE_MEMORY_H
#define WOLFE_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <wolfe/svm.h>

/* Starts as {0}. Failure is sticky, so a run of allocations needs one check after it. An arena is
 * plain data and may be moved, even into one of its own blocks. One thread uses it at a time. */
typedef struct arena {
    struct block *newest;
    bool failed;
    /* Aligned memory that it may be lent, and uses first. A block from there cannot be resized. */
    char *room;
    int64_t room_bytes, room_used;
} arena;

/* Room for count * size bytes, aligned for any vector; never NULL for a count of 0. If the product
 * overflows or memory runs out: NULL, with the message set and the arena marked as failed. */
void *wolfe_allocate(arena *owner, int64_t count, size_t size);
void *wolfe_allocate_zeros(arena *owner, int64_t count, size_t size);

#define NEW(owner, type, count) ((type *)wolfe_allocate(owner, count, sizeof(type)))
#define NEW_ZEROS(owner, type, count) ((type *)wolfe_allocate_zeros(owner, count, sizeof(type)))

/* Resizes a block of this arena, or NULL, keeping its contents. A failure leaves it as it was. */
void *wolfe_reallocate(arena *owner, void *memory, int64_t count, size_t size);

/* Frees one block, or NULL, ahead of the rest. */
void wolfe_deallocate(arena *owner, void *memory);

/* Moves every block of `donor` to `owner`. */
void wolfe_arena_absorb(arena *owner, arena *donor);

/* Frees every block and leaves the arena as new. */
void wolfe_arena_release(arena *owner);

/* Scratch space that is reused from call to call. Starts as {0}. */
typedef struct scratch {
    void *memory;
    int64_t bytes;
} scratch;

/* At least count * size bytes, as wolfe_allocate. Growing loses the contents. */
void *wolfe_scratch(arena *owner, scratch *space, int64_t count, size_t size);

#define SCRATCH(owner, space, type, count)                                                         \
    ((type *)wolfe_scratch(owner, space, count, sizeof(type)))

#endif
