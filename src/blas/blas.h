/* Matrix products on OpenBLAS, single-threaded inside Wolfe's own threads. */
#ifndef WOLFE_BLAS_BLAS_H
#define WOLFE_BLAS_BLAS_H

#include <stdbool.h>
#include <wolfe/svm.h>

/* Bracket a run of products. Between them, OpenBLAS's process-wide thread count is 1; the last
 * caller to leave gives the host its own back. */
void wolfe_blas_enter(void);
void wolfe_blas_leave(void);

/* Whether this thread may multiply now, and would gain from it. */
bool wolfe_blas_usable(void);

/* products = a b', for row-major a (rows by dimension) and b (columns by dimension). */
void wolfe_blas_products(wolfe_scalar scalar, int rows, int columns, int dimension, const void *a,
                         const void *b, void *products, int stride);

#endif
