/* Matrix products on OpenBLAS, and the thread policy for each of its three builds. The build that
 * is loaded may not be the one that was linked, so each question is asked at run time. */
#include "blas/blas.h"

#include "base/parallel.h"
#include "base/platform.h"
#include "simd/simd.h"

#include <cblas.h>
#include <pthread.h>
#include <string.h>
#include <strings.h>

static pthread_mutex_t policy_lock = PTHREAD_MUTEX_INITIALIZER;
static int callers_inside, host_threads;

static void lock_policy(void) {
    pthread_mutex_lock(&policy_lock);
}

static void unlock_policy(void) {
    pthread_mutex_unlock(&policy_lock);
}

/* A forked child has none of the threads that were inside. */
static void forget_callers(void) {
    callers_inside = 0;
    unlock_policy();
}

__attribute__((constructor)) static void guard_policy_in_forks(void) {
    wolfe_around_forks(lock_policy, unlock_policy, forget_callers);
}

void wolfe_blas_enter(void) {
    if (openblas_get_parallel() != OPENBLAS_THREAD)
        return;
    lock_policy();
    if (callers_inside++ == 0) {
        host_threads = openblas_get_num_threads();
        openblas_set_num_threads(1);
    }
    unlock_policy();
}

/* A count other than 1 is one that the host has set meanwhile. */
void wolfe_blas_leave(void) {
    if (openblas_get_parallel() != OPENBLAS_THREAD)
        return;
    lock_policy();
    if (--callers_inside == 0 && openblas_get_num_threads() == 1)
        openblas_set_num_threads(host_threads);
    unlock_policy();
}

/* OpenBLAS gives a processor newer than itself its SSE3 kernels, which Wolfe's own tile beats. */
static bool misses_wide_vectors(void) {
    return strcasecmp(openblas_get_corename(), "Prescott") == 0 &&
           strcmp(wolfe_simd_table()->name, "baseline") != 0;
}

bool wolfe_blas_usable(void) {
    if (wolfe_mappings_are_limited()) /* refused a buffer, OpenBLAS asks again for ever */
        return false;
    switch (openblas_get_parallel()) {
    case OPENBLAS_THREAD:
        return !misses_wide_vectors();
    case OPENBLAS_OPENMP: /* starts a team of its own unless it is already in one */
        return wolfe_in_team() && !misses_wide_vectors();
    default: /* the serial build does not lock its buffers, and the host may be using them */
        return false;
    }
}

void wolfe_blas_products(wolfe_scalar scalar, int rows, int columns, int dimension, const void *a,
                         const void *b, void *products, int stride) {
    if (scalar == WOLFE_FLOAT)
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, rows, columns, dimension, 1, a,
                    dimension, b, dimension, 0, products, stride);
    else
        cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasTrans, rows, columns, dimension, 1, a,
                    dimension, b, dimension, 0, products, stride);
}

const char *wolfe_blas_string(void) {
    return openblas_get_config();
}
