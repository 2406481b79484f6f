/* Looking over an external kernel before training on it. */
#ifndef WOLFE_KERNEL_SYMMETRY_H
#define WOLFE_KERNEL_SYMMETRY_H

#include "kernel/points.h"

/* Refuses values that are not finite or clearly not symmetric, and sets the points' magnitudes and
 * sensitivities. It sees all of a matrix, but only a callback's values next to the diagonal; for an
 * indefinite callback the two are then estimates. */
wolfe_status wolfe_survey_external(const kernel_map *map, points *placed);

#endif
