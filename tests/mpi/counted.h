/* An allocator for the library that counts, and that can refuse one request. */
#ifndef WOLFE_TESTS_COUNTED_H
#define WOLFE_TESTS_COUNTED_H

#include <stdatomic.h>
#include <stdint.h>

typedef struct {
    _Atomic int64_t requests, bytes, peak_bytes;
    int64_t refused; /* the request to refuse, counted from 1; or 0 */
} allocation_counts;

/* Call while the library holds no memory. */
void count_allocations(allocation_counts *counts);

#endif
