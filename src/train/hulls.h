/* The nearest points of the two classes' convex hulls, whole or reduced. */
#ifndef WOLFE_TRAIN_HULLS_H
#define WOLFE_TRAIN_HULLS_H

#include "train/dual.h"

/* Minimises |sum(beta x)|^2 / 2 with y beta summing to `total` on each side, and at most `cost` per
 * unit of weight. Sets the task's scale and bias so that f = y on the free rows.
 *
 * Gives WOLFE_ERROR_NOT_SEPARABLE, with no message, if the hulls come within the margin floor. The
 * task's beta / scale is then the weights that bring them there. */
wolfe_status wolfe_fit_hulls(machine_task *task, double cost, double total,
                             solver_settings settings, solution *result);

/* After that: the distance between the two points, rounded up. */
double wolfe_hull_distance(const machine_task *task, const solution *result);

/* The radius that the margin floor is a fraction of. It is found once and kept in the task. */
wolfe_status wolfe_task_radius(machine_task *task);

#endif
