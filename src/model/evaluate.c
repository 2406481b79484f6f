/* f(x) = sum(coefficient K(s, x)) + b for a batch of rows, by whichever route suits its shape. */
#include "model/evaluate.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "kernel/external.h"

#include <string.h>

/* Fewer rows than this would leave most of a panel empty, and so are taken one by one. */
static int64_t least_panel_rows(const predictor *ready) {
    return is_laid_out(&ready->indexed) ? 8 : 4;
}

void wolfe_evaluator_close(evaluator *worker) {
    wolfe_gram_close(&worker->engine);
    wolfe_arena_release(&worker->memory);
}

static double weights_dot(const double *weights, int64_t stride, matrix_row point) {
    double sum = 0;
    for (int64_t k = 0; k < point.count; k++)
        sum += weights[entry_column(point, k) * stride] * entry_value(point, k);
    return sum;
}

/* Separate sums, so that no addition waits for the last. */
static double gather_terms(const machine *terms, const double *kernel) {
    const double *coefficient = terms->coefficient;
    const int32_t *support = terms->support;
    double sums[4] = {0};
    int64_t t = 0;
    for (; t + 4 <= terms->term_count; t += 4)
        for (int s = 0; s < 4; s++)
            sums[s] += coefficient[t + s] * kernel[support[t + s]];
    double sum = sums[0] + sums[1] + (sums[2] + sums[3]);
    for (; t < terms->term_count; t++)
        sum += coefficient[t] * kernel[support[t]];
    return sum;
}

wolfe_status wolfe_evaluate_row(const wolfe_model *model, wolfe_scalar scalar, const points *placed,
                                int32_t point, double *workspace, double *values, int64_t stride) {
    const predictor *ready = model->predictor;
    const int64_t count = model->support.rows, machines = model->machine_count;
    if (ready->indexed.placed)
        wolfe_kernel_row(&ready->indexed, scalar, &placed->in[scalar], point, workspace);
    else if (!ready->weights && count > 0)
        TRY(wolfe_external_values(&ready->coordinates.map,
                                  (selection){&ready->support.in[scalar], ready->counting, count},
                                  (selection){&placed->in[scalar], &point, 1},
                                  (int32_t *)(workspace + count), workspace));
    const simd_loops *loops = ready->simd->loops[WOLFE_DOUBLE];
    for (int64_t m = 0; m < machines; m++) {
        const machine *terms = &model->machines[m];
        double sum = 0;
        if (ready->weights)
            sum = weights_dot(ready->weights + m, machines, point_of(placed, point));
        else if (terms->term_count == count)
            sum = loops->dot(terms->coefficient, workspace, count);
        else
            sum = gather_terms(terms, workspace);
        values[m * stride] = ready->machines[m].bias + sum;
    }
    return WOLFE_OK;
}

static wolfe_status evaluate_each(evaluator *worker, wolfe_scalar scalar, const points *placed,
                                  selection batch, double *values) {
    double *workspace =
        SCRATCH(&worker->memory, &worker->kernel, double, row_space(worker->model->predictor));
    if (!workspace)
        return WOLFE_ERROR_MEMORY;
    for (int64_t j = 0; j < batch.count; j++)
        TRY(wolfe_evaluate_row(worker->model, scalar, placed, batch.index[j], workspace, values + j,
                               batch.count));
    return WOLFE_OK;
}

static wolfe_status add_terms(evaluator *worker, wolfe_scalar scalar, const machine *terms,
                              selection batch, double *sums) {
    const point_set *support = &worker->model->predictor->support.in[scalar];
    return wolfe_gram_accumulate(&worker->engine, scalar,
                                 (selection){support, terms->support, terms->term_count},
                                 terms->coefficient, batch, sums);
}

static wolfe_status evaluate_by_sign(evaluator *worker, selection batch, double *values) {
    const predictor *ready = worker->model->predictor;
    double *sizes = values + batch.count;
    memset(values, 0, 2 * (size_t)batch.count * sizeof *values);
    TRY(add_terms(worker, WOLFE_FLOAT, &ready->by_sign[0], batch, values));
    TRY(add_terms(worker, WOLFE_FLOAT, &ready->by_sign[1], batch, sizes));
    for (int64_t j = 0; j < batch.count; j++) {
        const double negative = values[j], positive = sizes[j];
        values[j] = ready->machines->bias + (positive + negative);
        sizes[j] = positive - negative;
    }
    return WOLFE_OK;
}

/* Machines share support vectors, so the kernel values are computed once and summed for each. */
static wolfe_status add_from_block(evaluator *worker, wolfe_scalar scalar, selection support,
                                   selection batch, double *values, matrix_row *first) {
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
    *first = (matrix_row){support.count, kernel, scalar, (int64_t)(row_bytes / scalar_size(scalar)),
                          NULL};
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
                            const int32_t *index, int64_t count, row_values *first) {
    const wolfe_model *model = worker->model;
    const predictor *ready = model->predictor;
    const selection batch = {&placed->in[scalar], index, count};
    const int64_t machines = model->machine_count;
    double *values = SCRATCH(&worker->memory, &worker->values, double, (machines + 1) * count);
    if (!values)
        return WOLFE_ERROR_MEMORY;
    *first = (row_values){.values = values, .stride = count};
    if (ready->weights || count < least_panel_rows(ready))
        return evaluate_each(worker, scalar, placed, batch, values);

    if (!worker->engine.workers)
        TRY(wolfe_gram_open(&worker->engine, &ready->coordinates.map, 1));
    if (scalar == WOLFE_FLOAT && ready->has_signs) {
        first->size = values + count;
        return evaluate_by_sign(worker, batch, values);
    }
    for (int64_t m = 0; m < machines; m++)
        for (int64_t j = 0; j < count; j++)
            values[m * count + j] = ready->machines[m].bias;
    if (machines == 1)
        return add_terms(worker, scalar, model->machines, batch, values);
    const selection support = {&ready->support.in[scalar], ready->counting, model->support.rows};
    return add_from_block(worker, scalar, support, batch, values, &first->kernel);
}
