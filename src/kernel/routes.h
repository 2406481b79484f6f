/* The ways in which one thread computes some columns of a Gram job. */
#ifndef WOLFE_KERNEL_ROUTES_H
#define WOLFE_KERNEL_ROUTES_H

#include "base/memory.h"
#include "simd/simd.h"

/* One thread's memory. Starts as {0}. */
typedef struct gram_worker {
    _Alignas(64) arena memory;
    scratch panel, rows, products, slots, lists, postings;
    int64_t clear_slots;
} gram_worker;

typedef struct gram_route {
    wolfe_status (*run)(const simd_loops *loops, const gram_job *job, int64_t first, int64_t count,
                        gram_worker *worker);
    int64_t columns; /* the most in one run, which is also what suits it best; 0 for any number */
    bool uses_blas;
} gram_route;

const gram_route *wolfe_gram_route(const gram_job *job);

#endif
