/* All allocation: arenas that own blocks and free them together. */
#include "base/memory.h"

#include "base/arithmetic.h"
#include "base/platform.h"
#include "base/status.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

/* Sits directly before the memory that it describes. */
struct block {
    struct block *older, *newer;
    void *allocation;
    int64_t bytes;
};

enum { OVERHEAD = sizeof(struct block) + ALIGNMENT };

/* The host's allocator, or all NULL. It changes only while no block is live. */
static struct allocator {
    wolfe_allocate_callback allocate;
    wolfe_resize_callback resize;
    wolfe_release_callback release;
    void *user;
} host;

static _Atomic int64_t live_blocks;

wolfe_status wolfe_set_allocator(wolfe_allocate_callback allocate, wolfe_resize_callback resize,
                                 wolfe_release_callback release, void *user) {
    if (!allocate != !resize || !allocate != !release)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "give all of allocate, resize and release, or NULL for all");
    if (live_blocks > 0)
        return FAIL(WOLFE_ERROR_ARGUMENT,
                    "the allocator cannot change while a handle exists; free them all first");
    host = (struct allocator){allocate, resize, release, user};
    return WOLFE_OK;
}

/* How the host's memory is paged is the host's affair. */
static char *take(int64_t bytes) {
    char *allocation =
        host.allocate ? host.allocate((size_t)bytes, host.user) : malloc((size_t)bytes);
    if (!allocation)
        return NULL;
    atomic_fetch_add_explicit(&live_blocks, 1, memory_order_relaxed);
    if (!host.allocate)
        wolfe_prefer_huge_pages(allocation, bytes);
    return allocation;
}

static char *retake(void *allocation, int64_t bytes) {
    return host.resize ? host.resize(allocation, (size_t)bytes, host.user)
                       : realloc(allocation, (size_t)bytes);
}

static void give_back(void *allocation) {
    if (host.release)
        host.release(allocation, host.user);
    else
        free(allocation);
    atomic_fetch_sub_explicit(&live_blocks, 1, memory_order_relaxed);
}

static struct block *block_of(void *memory) {
    return (struct block *)memory - 1;
}

static char *align_up(char *address, size_t alignment) {
    return address + (alignment - (uintptr_t)address % alignment) % alignment;
}

static void *refuse(arena *owner, int64_t count, size_t size) {
    owner->failed = true;
    wolfe_set_message("out of memory: could not allocate %.0f bytes", (double)count * (double)size);
    return NULL;
}

static bool count_bytes(int64_t count, size_t size, int64_t *bytes) {
    return count >= 0 && !__builtin_mul_overflow(count, size, bytes) && *bytes <= PTRDIFF_MAX / 2;
}

static void *link_block(arena *owner, char *allocation, int64_t bytes) {
    char *memory = align_up(allocation + sizeof(struct block), ALIGNMENT);
    *block_of(memory) = (struct block){owner->newest, NULL, allocation, bytes};
    if (owner->newest)
        owner->newest->newer = block_of(memory);
    owner->newest = block_of(memory);
    return memory;
}

static void unlink_block(arena *owner, const struct block *block) {
    if (block->older)
        block->older->newer = block->newer;
    if (block->newer)
        block->newer->older = block->older;
    else
        owner->newest = block->older;
}

void *wolfe_allocate(arena *owner, int64_t count, size_t size) {
    int64_t bytes = 0;
    if (!count_bytes(count, size, &bytes))
        return refuse(owner, count, size);
    const int64_t taken = (bytes + ALIGNMENT - 1) & -(int64_t)ALIGNMENT;
    if (taken < owner->room_bytes - owner->room_used) {
        owner->room_used += taken;
        return owner->room + owner->room_used - taken;
    }
    char *allocation = take(bytes + OVERHEAD);
    if (!allocation)
        return refuse(owner, count, size);
    return link_block(owner, allocation, bytes);
}

void *wolfe_allocate_zeros(arena *owner, int64_t count, size_t size) {
    void *memory = wolfe_allocate(owner, count, size);
    return memory ? memset(memory, 0, (size_t)count * size) : NULL;
}

void *wolfe_reallocate(arena *owner, void *memory, int64_t count, size_t size) {
    if (!memory)
        return wolfe_allocate(owner, count, size);
    const struct block old = *block_of(memory);
    const ptrdiff_t offset = (char *)memory - (char *)old.allocation;
    int64_t bytes = 0;
    char *allocation =
        count_bytes(count, size, &bytes) ? retake(old.allocation, bytes + OVERHEAD) : NULL;
    if (!allocation)
        return refuse(owner, count, size);
    char *aligned = align_up(allocation + sizeof(struct block), ALIGNMENT);
    if (aligned != allocation + offset)
        memmove(aligned, allocation + offset, (size_t)smaller(bytes, old.bytes));
    unlink_block(owner, &old);
    return link_block(owner, allocation, bytes);
}

void wolfe_deallocate(arena *owner, void *memory) {
    if (!memory || (uintptr_t)memory - (uintptr_t)owner->room < (uintptr_t)owner->room_bytes)
        return;
    unlink_block(owner, block_of(memory));
    give_back(block_of(memory)->allocation);
}

void wolfe_arena_absorb(arena *owner, arena *donor) {
    while (donor->newest) {
        const struct block block = *donor->newest;
        unlink_block(donor, &block);
        link_block(owner, block.allocation, block.bytes);
    }
}

void wolfe_arena_release(arena *owner) {
    struct block *block = owner->newest;
    *owner = (arena){0};
    while (block) {
        struct block *older = block->older;
        give_back(block->allocation);
        block = older;
    }
}

void *wolfe_scratch(arena *owner, scratch *space, int64_t count, size_t size) {
    int64_t bytes = 0;
    if (!count_bytes(count, size, &bytes))
        return refuse(owner, count, size);
    if (!space->memory || bytes > space->bytes) {
        bytes = larger(bytes, space->bytes + space->bytes / 2);
        wolfe_deallocate(owner, space->memory);
        space->memory = wolfe_allocate(owner, bytes, 1);
        space->bytes = space->memory ? bytes : 0;
    }
    return space->memory;
}
