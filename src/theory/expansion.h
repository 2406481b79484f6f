/* One machine's w = sum(coefficient phi(s)), in double and in the frame that the model predicts in.
 * The work is that of this machine alone, however many the model has. */
#ifndef WOLFE_THEORY_EXPANSION_H
#define WOLFE_THEORY_EXPANSION_H

#include "kernel/gram.h"
#include "model/model.h"
#include "theory/kkt.h"

/* Starts as {.model = ..., .threads = ...}; one thread reuses it from machine to machine. */
typedef struct expander {
    _Alignas(64) arena memory;
    const wolfe_model *model;
    int threads;
    gram engine;
    double *weights; /* linear kernel: one per feature, all zero between calls */
    scratch sums;
} expander;

void wolfe_expander_close(expander *worker);

/* w.phi(x) for the points index[j]. Adding the predictor's bias gives f(x). */
wolfe_status wolfe_project(expander *worker, int64_t machine_index, const points *placed,
                           const int32_t *index, int64_t count, double *projections);

/* |w|, or NaN if an indefinite kernel makes its square negative. */
wolfe_status wolfe_norm(expander *worker, int64_t machine_index, double *norm);

/* Linear kernel: counts w's non-zeros, and stores the first `capacity` of them. */
wolfe_status wolfe_nonzero_weights(const wolfe_model *model, int64_t machine_index,
                                   int32_t *columns, double *weights, int64_t capacity,
                                   int64_t *count);

/* WOLFE_ROUNDING for a machine, whose view lacks only this. */
double wolfe_rounding(const wolfe_model *model, int64_t machine_index, const machine_view *view);

#endif
