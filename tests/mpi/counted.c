/* An allocator for the library that counts. Each block follows its size. */
#include "mpi/counted.h"

#include "support/assertions.h"

#include <stdlib.h>

static void *resize(void *memory, size_t bytes, void *user) {
    allocation_counts *counts = user;
    if (++counts->requests == counts->refused)
        return NULL;
    int64_t *block = memory ? (int64_t *)memory - 1 : NULL;
    const int64_t growth = (int64_t)bytes - (block ? *block : 0);
    block = realloc(block, sizeof *block + bytes);
    assert_non_null(block);
    *block = (int64_t)bytes;
    const int64_t now = atomic_fetch_add(&counts->bytes, growth) + growth;
    counts->peak_bytes = now > counts->peak_bytes ? now : counts->peak_bytes;
    return block + 1;
}

static void *allocate(size_t bytes, void *user) {
    return resize(NULL, bytes, user);
}

static void release(void *memory, void *user) {
    int64_t *block = (int64_t *)memory - 1;
    ((allocation_counts *)user)->bytes -= *block;
    free(block);
}

void count_allocations(allocation_counts *counts) {
    assert_ok(wolfe_set_allocator(allocate, resize, release, counts));
}
