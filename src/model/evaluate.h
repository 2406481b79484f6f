/* The decision values of a batch of rows, on one thread. */
#ifndef WOLFE_MODEL_EVALUATE_H
#define WOLFE_MODEL_EVALUATE_H

#include "kernel/gram.h"
#include "model/predictor.h"
#include "model/vote.h"

/* Starts as {.model = ...}; one thread reuses it from batch to batch. */
typedef struct evaluator {
    _Alignas(64) arena memory;
    const wolfe_model *model;
    gram engine;
    scratch values, kernel, kernel_rows, machine_rows;
} evaluator;

void wolfe_evaluator_close(evaluator *worker);

/* Gives `first` the values of the point index[0], from kernel values of precision `scalar`. They
 * last until the next call. */
wolfe_status wolfe_evaluate(evaluator *worker, wolfe_scalar scalar, const points *placed,
                            const int32_t *index, int64_t count, row_values *first);

/* The values of the point index[j], which lie beside the first's. */
static inline row_values values_beside(row_values first, int64_t j) {
    first.values += j;
    if (first.size)
        first.size += j;
    if (first.kernel.values)
        first.kernel.values =
            (const char *)first.kernel.values + j * scalar_size(first.kernel.scalar);
    return first;
}

/* For one point, and with no allocation: machine m's value goes to values[m * stride]. `workspace`
 * has row_space() doubles, and is left with any kernel values at its start. */
wolfe_status wolfe_evaluate_row(const wolfe_model *model, wolfe_scalar scalar, const points *placed,
                                int32_t point, double *workspace, double *values, int64_t stride);

#endif
