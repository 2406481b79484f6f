/* w for the linear kernel. It is summed from centred points, w = sum(coefficient (x - centre)),
 * which is the same vector when the coefficients sum to 0, without the cancellation. If they do
 * not, the points are uncentred or come with an offset, which is added in. A machine's terms name
 * points of `placed`. */
#ifndef WOLFE_MODEL_LINEAR_H
#define WOLFE_MODEL_LINEAR_H

#include "kernel/points.h"
#include "model/model.h"

/* Adds feature k of w to weights[stride * k]. */
void wolfe_add_weights(const points *placed, const machine *terms, int64_t stride, double *weights);

/* w.point. `weights` is scratch space with a finite value for each feature. */
double wolfe_weights_dot(const points *placed, const machine *terms, matrix_row point,
                         double *weights);

/* w.t, for a frame with a scaler. */
double wolfe_weights_dot_offset(const frame *coordinates, const points *placed,
                                const machine *terms);

#endif
