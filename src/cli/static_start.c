/* What the program tells its own copy of OpenBLAS as that starts. */
#include <stdlib.h>

/* Wolfe calls OpenBLAS from its own threads, so a second pool would only take their cores. This
 * runs before OpenBLAS's constructor, as it is linked first. */
__attribute__((constructor(101))) static void spare_the_blas_pool(void) {
    setenv("OPENBLAS_NUM_THREADS", "1", 1);
}
