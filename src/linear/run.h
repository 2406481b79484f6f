/* The state of one linear solve, shared by its two methods. On shards, each rank has its own
 * variables, and all have w. */
#ifndef WOLFE_LINEAR_RUN_H
#define WOLFE_LINEAR_RUN_H

#include "base/arithmetic.h"
#include "simd/linear_loops.h"
#include "solver/survey.h"

typedef struct linear_run {
    arena memory;
    const solver_settings *settings;
    const kernel_cache *kernel;
    const points *placed;
    const simd_loops *loops;

    dual_qp qp;           /* the caller's, but for a gradient of its own */
    const double *linear; /* the linear term */
    int64_t row_count;
    double count;    /* of the variables on all ranks */
    double entries;  /* of a point, on average */
    int32_t *point;  /* by variable; the first `row_count` are the rows of K */
    double total[2]; /* what each group's beta must sum to */
    double widest;   /* the largest upper - lower */
    double typical_square, largest_square; /* of the points' lengths */

    int64_t dimension;
    double *w;            /* X'beta, kept in step with beta */
    double excess[2];     /* each group's sum less its total, likewise */
    careful_sum *exact_w; /* room to find w afresh */
    double shift;         /* the sum of beta h, if the points have biases h: see frame.h */
    double rounding;      /* what beta's last digits are likely worth in a gradient */

    /* What the latest gradient shows. */
    survey kkt;
    double target; /* the gap to reach, in units of the gradient */
    int64_t support_count;

    wolfe_status outcome; /* WOLFE_OK until something says stop */
    int64_t iterations;
    gap_progress progress;
} linear_run;

/* `qp` is as wolfe_solve takes it. The run's arena must be released even if this fails. */
wolfe_status wolfe_linear_open(linear_run *run, const dual_qp *qp, const kernel_cache *kernel,
                               const solver_settings *settings);

static inline selection points_at(const linear_run *run, const int32_t *point, int64_t count) {
    return (selection){&run->placed->in[WOLFE_DOUBLE], point, count};
}

/* About how long the product of one point with w takes, in nanoseconds. */
static inline double dot_cost(const linear_run *run) {
    return 5 + (run->placed->in[WOLFE_DOUBLE].offsets ? 1 : 0.5) * run->entries;
}

/* The same for a step of coordinate descent, which reads a point at random and adds it to w. */
static inline double step_cost(const linear_run *run) {
    return 30 + 2 * dot_cost(run);
}

/* The same for all of wolfe_solve on an easy problem: a few kernel rows per support vector. Their
 * number means little before the first step. */
static inline double general_cost(const linear_run *run) {
    const int64_t support =
        larger(run->support_count, run->iterations > 0 ? 1 : run->kernel->row_count / 4);
    return 3 * (value_cost(run->kernel, WOLFE_FLOAT) + 0.5) *
           (double)(run->kernel->row_count * support);
}

static inline double squared_length(const linear_run *run, int32_t point) {
    return 2 * run->placed->magnitude[point];
}

/* What the points' biases, if any, add to K beta at a point. */
static inline double bias_term(const linear_run *run, int32_t point) {
    const double *bias = run->placed->in[WOLFE_DOUBLE].bias;
    return run->placed->offset ? bias[point] * (run->total[0] + run->total[1]) + run->shift : 0;
}

static inline double clip(double x, double lower, double upper) {
    return minimum(upper, maximum(lower, x));
}

static inline bool is_solved(const linear_run *run) {
    return run->kkt.gap <= run->target;
}

static inline bool goes_on(const linear_run *run) {
    return run->kkt.gap > run->target && run->outcome == WOLFE_OK;
}

/* products[i] = chosen[i].w, on threads. */
void wolfe_linear_multiply(const linear_run *run, selection chosen, const double *w,
                           double *products);

/* Sets the gradient to what it would be if X'beta were this vector, and surveys it. */
void wolfe_linear_estimate(linear_run *run, const double *w);

/* Makes beta feasible, then finds w and the true gradient afresh, and surveys it. */
void wolfe_linear_verify(linear_run *run);

/* Asks the caller whether to go on, and records the answer in the run's outcome. */
bool wolfe_linear_poll(linear_run *run);

/* Whether no rank has been told to stop. */
bool wolfe_linear_agree(linear_run *run);

/* Both of those, and counts a step if the answer is yes. */
bool wolfe_linear_may_step(linear_run *run);

#endif
