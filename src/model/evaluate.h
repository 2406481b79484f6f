/* The decision values of a batch of rows, on one thread. */
#ifndef WOLFE_MODEL_EVALUATE_H
#define WOLFE_MODEL_EVALUATE_H

#include "kernel/gram.h"
#include "model/predictor.h"

/* Starts as {.model = ...}; one thread reuses it from batch to batch. */
typedef struct evaluator {
    _Alignas(64) arena memory;
    const wolfe_model *model;
    gram engine;
    scratch values, kernel, kernel_rows, machine_rows;
} evaluator;

void wolfe_evaluator_close(evaluator *worker);

/* Fewer rows than this would leave most of a panel empty, and so are taken one by one. */
static inline int64_t least_panel_rows(const predictor *ready) {
    return is_laid_out(&ready->indexed) ? 8 : 4;
}

/* Gives (*values)[machine * count + j] for the points index[j], from kernel values of precision
 * `scalar`. The rows' sizes, as in row_values, follow as if they were one more machine's. They last
 * until the next call. */
wolfe_status wolfe_evaluate(evaluator *worker, wolfe_scalar scalar, const points *placed,
                            const int32_t *index, int64_t count, double **values);

/* The same for one point, and with no allocation: machine m's value goes to values[m * stride], and
 * the size after them. `workspace` has row_space() doubles. */
wolfe_status wolfe_evaluate_row(const wolfe_model *model, wolfe_scalar scalar, const points *placed,
                                int32_t point, double *workspace, double *values, int64_t stride);

#endif
