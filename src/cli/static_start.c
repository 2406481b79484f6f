/* What the statically linked program tells its libraries as they start. */
#include <stdlib.h>

/* Wolfe calls OpenBLAS from its own threads, so a second pool would only take their cores. This
 * runs before OpenBLAS's constructor, as it is linked first. */
__attribute__((constructor(101))) static void spare_the_blas_pool(void) {
    setenv("OPENBLAS_NUM_THREADS", "1", 1);
}

/* The OpenMP runtime can load plug-ins for accelerators, which a static program must not. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__wrap_dlopen(const char *path, int flags) {
    (void)path, (void)flags;
    return NULL;
}
