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
    scratch values, kernel, kernel_rows, machine_rows, spread;
} evaluator;

void wolfe_evaluator_close(evaluator *worker);

/* Gives (*values)[machine * count + j] for the points index[j], from kernel values of precision
 * `scalar`. The values last until the next call. */
wolfe_status wolfe_evaluate(evaluator *worker, wolfe_scalar scalar, const points *placed,
                            const int32_t *index, int64_t count, double **values);

#endif
