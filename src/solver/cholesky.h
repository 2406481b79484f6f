/* The factor L of a matrix L L' that gains and loses one row and column at a time. */
#ifndef WOLFE_SOLVER_CHOLESKY_H
#define WOLFE_SOLVER_CHOLESKY_H

#include "simd/simd.h"

typedef struct cholesky {
    const simd_loops *loops; /* in double */
    int64_t size;
    double *lower;     /* row i has i + 1 entries; the rows are packed one after another */
    double *rotations; /* two for each row */
} cholesky;

/* Appends a row of the matrix, with size + 1 entries. A pivot below `least_pivot`, which only
 * rounding or an indefinite matrix can give, is raised to it. */
void wolfe_cholesky_append(cholesky *factor, const double *row, double least_pivot);

/* Removes a row and its column. */
void wolfe_cholesky_remove(cholesky *factor, int64_t position);

/* x = inverse(L) x, and x = inverse(L') x. */
void wolfe_cholesky_forward(const cholesky *factor, double *x);
void wolfe_cholesky_backward(const cholesky *factor, double *x);

#endif
