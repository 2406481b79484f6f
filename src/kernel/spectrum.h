/* How many dimensions some points fill in the kernel's feature space. */
#ifndef WOLFE_KERNEL_SPECTRUM_H
#define WOLFE_KERNEL_SPECTRUM_H

#include "kernel/gram.h"

/* Estimates sum(lambda)^2 / sum(lambda^2) over the eigenvalues of the covariance of points that are
 * in double. It is 0 if they are too few to tell. */
wolfe_status wolfe_effective_dimension(gram *engine, selection all, double *dimension);

#endif
