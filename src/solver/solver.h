/* The one problem that every formulation reduces to:
 *
 *     minimise  beta'K beta / 2 + linear'beta   with   lower <= beta <= upper,
 *
 * keeping the sum of beta over each of one or two groups at its starting value. For a classifier,
 * beta = y alpha. With gradient = K beta + linear, beta is optimal when each group has a level with
 *
 *     gradient <= level where beta can fall,    gradient >= level where beta can rise.
 *
 * The KKT gap is the most by which a gradient of the first kind exceeds one of the second.
 *
 * The variables may be sharded, as the kernel's rows are. Every rank then calls with its own, and
 * gets the same solution. Each decision rests on sums and extremes over all of them. */
#ifndef WOLFE_SOLVER_SOLVER_H
#define WOLFE_SOLVER_SOLVER_H

#include "cache/cache.h"

typedef struct dual_qp {
    int64_t count;
    int64_t split; /* the second group, if any, starts here; otherwise it is `count` */
    int32_t *row;  /* each variable's row of K */
    double *lower, *upper;
    double *beta;     /* a feasible start, then the answer */
    double *gradient; /* `linear` on entry to wolfe_solve, then the gradient at beta */
    team *ranks;      /* NULL unless these are only a rank's own variables */
} dual_qp;

/* K beta as far as it is known, so that a related problem on the same rows pays only for what has
 * changed. All zeros at first. */
typedef struct known_product {
    double *beta, *product;
    double *error; /* bounds each product's rounding error */
    double noise;  /* the square of its likely size, in float roundoffs */
} known_product;

typedef struct solution {
    /* WOLFE_OK only if the gap, in double over all variables, is within the tolerance. */
    wolfe_status outcome;
    double gap, objective; /* NaN if an interruption left no time to find them */
    double level[2];       /* the middle of what each group's gradients allow */
    int64_t iterations;
} solution;

typedef struct solver_settings {
    double tolerance;
    int64_t max_iterations;
    bool shrinking;
    bool all_in_double;
    /* For a machine that is only scored and then dropped: float's gap is believed while its likely
     * error is below ten times the tolerance. */
    bool trusts_float;
    /* If set, gaps are measured in the unit that it returns. Infinity ends the run at once. */
    double (*gap_unit)(const void *context, const solution *so_far);
    const void *unit_context;
    /* Asked often whether to go on, with an estimate of the share done. Any status but WOLFE_OK
     * stops the solver with that outcome. */
    wolfe_status (*poll)(void *context, double done);
    void *poll_context;
    /* If set, asked in each round whether the leader wants the variables as they stand. */
    bool (*wants_snapshot)(void *context);
    wolfe_status (*take_snapshot)(void *context, double *beta);
    void *snapshot_context;
    int64_t other_solves; /* how many more an interruption must also wait for */
} solver_settings;

/* Room for `count` variables in one group. */
wolfe_status wolfe_qp_allocate(arena *owner, int64_t count, team *ranks, dual_qp *qp);

/* Fails only for want of memory, or on overflow. */
wolfe_status wolfe_solve(const dual_qp *qp, known_product *known, kernel_cache *kernel,
                         const solver_settings *settings, solution *result);

#endif
