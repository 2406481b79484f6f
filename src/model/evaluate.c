/* f(x) = sum(coefficient K(s, x)) + b for a batch of rows, by whichever route suits its shape. */
#include "model/evaluate.h"

#include "base/arithmetic.h"
#include "base/status.h"

#include <string.h>

/* Fewer rows than this would leave most of a panel empty. */
enum { LEAST_PANEL_ROWS = 4 };

void wolfe_evaluator_close(evaluator *worker) {
    wolfe_gram_close(&worker->engine);
    wolfe_arena_release(&worker->memory);
}

static void add_from_weights(const wolfe_model *model, const points *placed, selection batch,
                             double *values) {
    const int64_t machines = model->machine_count;
    for (int64_t j = 0; j < batch.count; j++) {
        const matrix_row point = point_of(placed, batch.index[j]);
        for (int64_t m = 0; m < machines; m++) {
            const double *weights = model->predictor->weights + m;
            double sum = 0;
            for (int64_t k = 0; k < point.count; k++)
                sum += weights[entry_column(point, k) * machines] * entry_value(point, k);
            values[m * batch.count + j] += sum;
        }
    }
}

static wolfe_status add_row_by_row(evaluator *worker, selection support, selection batch,
                                   double *values) {
    const wolfe_model *model = worker->model;
    const predictor *ready = model->predictor;
    const simd_loops *loops = ready->simd->loops[WOLFE_DOUBLE];
    const int64_t padded = round_up(support.count, ROW_PADDING);
    const int64_t features = ready->coordinates.sparse ? ready->coordinates.dimension : 0;
    double *kernel = SCRATCH(&worker->memory, &worker->kernel, double, padded);
    double *spread = SCRATCH(&worker->memory, &worker->spread, double, features);
    if (worker->memory.failed)
        return WOLFE_ERROR_MEMORY;
    memset(spread, 0, (size_t)features * sizeof *spread);
    memset(kernel + support.count, 0, (size_t)(padded - support.count) * sizeof *kernel);

    for (int64_t j = 0; j < batch.count; j++) {
        void *const block[] = {kernel};
        const gram_job job = {
            ready->coordinates.map, {batch.points, batch.index + j, 1}, support, .block = block};
        loops->products_with_point(&job.map, batch.points, batch.index[j], support.points, spread,
                                   kernel);
        loops->gram_from_products(&job, 0, 1, 0, support.count, kernel, 0);
        for (int64_t m = 0; m < model->machine_count; m++) {
            const machine *terms = &model->machines[m];
            double sum = 0;
            for (int64_t t = 0; t < terms->term_count; t++)
                sum += terms->coefficient[t] * kernel[terms->support[t]];
            values[m * batch.count + j] += sum;
        }
    }
    return WOLFE_OK;
}

/* Machines share support vectors, so the kernel values are computed once and summed for each. */
static wolfe_status add_from_block(evaluator *worker, wolfe_scalar scalar, selection support,
                                   selection batch, double *values) {
    const wolfe_model *model = worker->model;
    const size_t row_bytes =
        (size_t)(round_up(batch.count, ROW_PADDING) + MAX_LANES) * scalar_size(scalar);
    char *kernel = wolfe_scratch(&worker->memory, &worker->kernel, support.count, row_bytes);
    void **rows = SCRATCH(&worker->memory, &worker->kernel_rows, void *, support.count);
    void **used =
        SCRATCH(&worker->memory, &worker->machine_rows, void *, model->predictor->longest_machine);
    if (worker->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int64_t s = 0; s < support.count; s++)
        rows[s] = kernel + (size_t)s * row_bytes;
    TRY(wolfe_gram_block(&worker->engine, scalar, support, batch, rows));
    for (int64_t m = 0; m < model->machine_count; m++) {
        const machine *terms = &model->machines[m];
        for (int64_t t = 0; t < terms->term_count; t++)
            used[t] = rows[terms->support[t]];
        worker->engine.simd->loops[scalar]->combine_rows(
            used, terms->coefficient, terms->term_count, 0, batch.count, values + m * batch.count);
    }
    return WOLFE_OK;
}

wolfe_status wolfe_evaluate(evaluator *worker, wolfe_scalar scalar, const points *placed,
                            const int32_t *index, int64_t count, double **values) {
    const wolfe_model *model = worker->model;
    const predictor *ready = model->predictor;
    const selection batch = {&placed->in[scalar], index, count};
    const selection support = {&ready->support.in[scalar], ready->counting, model->support.rows};
    *values = SCRATCH(&worker->memory, &worker->values, double, model->machine_count *count);
    if (!*values)
        return WOLFE_ERROR_MEMORY;
    for (int64_t m = 0; m < model->machine_count; m++)
        for (int64_t j = 0; j < count; j++)
            (*values)[m * count + j] = ready->machines[m].bias;

    if (ready->weights) {
        add_from_weights(model, placed, batch, *values);
        return WOLFE_OK;
    }
    if (scalar == WOLFE_DOUBLE && count < LEAST_PANEL_ROWS && !batch.points->external)
        return add_row_by_row(worker, support, batch, *values);
    if (!worker->engine.workers)
        TRY(wolfe_gram_open(&worker->engine, &ready->coordinates.map, 1));
    if (model->machine_count != 1)
        return add_from_block(worker, scalar, support, batch, *values);
    const machine *only = model->machines;
    return wolfe_gram_accumulate(&worker->engine, scalar,
                                 (selection){support.points, only->support, only->term_count},
                                 only->coefficient, batch, *values);
}
