/* The Newton system of primal.c. With z = (x, -e), where e marks a variable's group, its matrix is
 *
 *     H = diag(1 for each feature, 0 for each level) + rate sum over free variables of range z z'.
 *
 * Once the run has been told to stop, it skips its work and its results mean nothing. */
#ifndef WOLFE_LINEAR_HESSIAN_H
#define WOLFE_LINEAR_HESSIAN_H

#include "linear/run.h"

typedef struct hessian {
    linear_run *run;
    int64_t size, stride;
    double *sum;      /* of range z z' over this rank's variables: the upper triangle */
    double *factor;   /* U, with H = U' inverse(diag(U)) U */
    double *diagonal; /* of H less its first term */
    int64_t free_count[2], all_free[2], sparse_changes;

    /* Dense terms wait here to be added together. */
    double *waiting, *ranges;
    int64_t waiting_count;
} hessian;

/* Allocates from the run's arena. */
wolfe_status wolfe_hessian_open(hessian *system, linear_run *run);

/* Leaves no variable free. */
void wolfe_hessian_clear(hessian *system);

/* A variable becomes free, with a sign of 1, or stops being so, with -1. */
void wolfe_hessian_change(hessian *system, int64_t variable, int sign);

/* x = inverse(H) x. A group with no free variable is taken to have one of the widest range, at x =
 * 0. */
void wolfe_hessian_solve(hessian *system, double rate, double *x);

#endif
