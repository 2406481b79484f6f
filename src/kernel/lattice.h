/* Finding out whether points lie on a lattice, so that their products can be taken in integers. */
#ifndef WOLFE_KERNEL_LATTICE_H
#define WOLFE_KERNEL_LATTICE_H

#include "kernel/points.h"

/* The step that the frame's first rows suggest, or 0. Its kernel must be set. */
double wolfe_lattice_step(const frame *coordinates);

/* Whether the set, whose point this is, may keep its step. Stores a dense point's multiples. */
bool wolfe_lattice_admits(const frame *coordinates, matrix_row entries, double squared_length,
                          const point_set *set, int64_t point);

#endif
