/* Predicting in batches. Labels are voted in float first; a row whose winner float's error bound
 * leaves open is voted again in double, so every label is the one that double gives. */
#include "model/predict.h"

#include "base/arithmetic.h"
#include "base/parallel.h"
#include "base/status.h"
#include "model/evaluate.h"
#include "model/probability.h"
#include "model/vote.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Decision values that one thread's batch may hold. */
enum { BATCH_VALUES = 1 << 23 };

typedef struct request {
    const wolfe_model *model;
    const wolfe_matrix *rows;
    prediction kind;
    double *outputs;
    int64_t batch_rows;
    evaluator *workers;
} request;

typedef struct batch {
    int64_t first;
    points placed;
    int64_t open_count; /* the rows still to be answered */
    int32_t open[MOST_BATCH_ROWS];
    double *workspace;
} batch;

static wolfe_status check_finite(const wolfe_model *model, row_values row, int64_t number) {
    for (int64_t m = 0; m < model->machine_count; m++)
        if (!isfinite(value_of(row, m)))
            return FAIL(WOLFE_ERROR_OVERFLOW,
                        "kernel overflow: row %" PRId64
                        "'s decision value is beyond double precision",
                        number);
    return WOLFE_OK;
}

/* False if float's error leaves the label open. */
static bool write_outputs(const wolfe_model *model, prediction kind, row_values row,
                          double *workspace, double *outputs) {
    if (kind == PREDICT_LABELS && !is_regression(&model->options))
        return wolfe_decide_label(model, &row, workspace, outputs);
    if (kind == PREDICT_PROBABILITIES)
        wolfe_estimate_probabilities(model, row, workspace, outputs);
    else if (kind == PREDICT_CLASS_SCORES && model->class_count > 0 && !is_one_vs_rest(model))
        wolfe_score_classes(model, row, workspace, outputs);
    else
        for (int64_t m = 0; m < model->machine_count; m++)
            outputs[m] = value_of(row, m);
    return true;
}

static wolfe_scalar first_precision(const request *job, const points *placed) {
    const predictor *ready = job->model->predictor;
    return job->kind == PREDICT_LABELS && !is_regression(&job->model->options) &&
                   ready->float_is_safe && placed->float_is_safe && !ready->weights
               ? WOLFE_FLOAT
               : WOLFE_DOUBLE;
}

/* Answers a point from its values, or else adds it to the open ones. */
static inline wolfe_status answer(const request *job, wolfe_scalar scalar, row_values row,
                                  int32_t point, batch *rows) {
    const wolfe_model *model = job->model;
    row.roundoff = scalar == WOLFE_FLOAT ? unit_roundoff(scalar) : 0;
    row.sensitivity = rows->placed.sensitivity[point];
    if (scalar == WOLFE_DOUBLE)
        TRY(check_finite(model, row, rows->first + point));
    double *outputs = job->outputs + (rows->first + point) * outputs_per_row(model, job->kind);
    if (!write_outputs(model, job->kind, row, rows->workspace, outputs))
        rows->open[rows->open_count++] = point;
    return WOLFE_OK;
}

static wolfe_status open_batch(const request *job, int64_t first, int64_t count, arena *memory,
                               batch *rows) {
    rows->first = first;
    rows->workspace = NEW(memory, double, output_space(job->model));
    return wolfe_points_of_rows(&job->model->predictor->coordinates, job->rows, first, count, 1,
                                memory, &rows->placed);
}

static wolfe_status answer_batch(const request *job, evaluator *worker, arena *memory,
                                 int64_t first) {
    batch rows = {.open_count = smaller(job->batch_rows, job->rows->rows - first)};
    TRY(open_batch(job, first, rows.open_count, memory, &rows));
    memcpy(rows.open, job->model->predictor->counting, (size_t)rows.open_count * sizeof *rows.open);
    for (wolfe_scalar scalar = first_precision(job, &rows.placed); rows.open_count > 0;
         scalar = WOLFE_DOUBLE) {
        const int64_t count = rows.open_count;
        row_values found;
        TRY(wolfe_evaluate(worker, scalar, &rows.placed, rows.open, count, &found));
        rows.open_count = 0;
        for (int64_t j = 0; j < count; j++)
            TRY(answer(job, scalar, values_beside(found, j), rows.open[j], &rows));
    }
    return WOLFE_OK;
}

/* All that this allocates fits in one of the predictor's workspaces. */
static wolfe_status answer_lone_row(const request *job, arena *memory) {
    double *values = NEW(memory, double, job->model->machine_count);
    double *workspace = NEW(memory, double, row_space(job->model->predictor));
    batch row; /* not cleared, which would take longer than a small model does */
    TRY(open_batch(job, 0, 1, memory, &row));
    const row_values found = {values, 1,
                              .kernel = {job->model->support.rows, workspace, WOLFE_DOUBLE, 1}};
    for (wolfe_scalar scalar = first_precision(job, &row.placed);; scalar = WOLFE_DOUBLE) {
        row.open_count = 0;
        TRY(wolfe_evaluate_row(job->model, scalar, &row.placed, 0, workspace, values, 1));
        TRY(answer(job, scalar, found, 0, &row));
        if (row.open_count == 0)
            return WOLFE_OK;
    }
}

static wolfe_status run_lone_row(const request *job) {
    const rooms *workspaces = &job->model->predictor->workspaces;
    arena memory = {0};
    const int room = wolfe_room_enter(workspaces, &memory);
    const wolfe_status status = answer_lone_row(job, &memory);
    wolfe_room_leave(workspaces, room, &memory);
    return status;
}

static wolfe_status run_batch(void *context, int64_t index, int worker) {
    const request *job = context;
    arena memory = {0};
    const wolfe_status status =
        answer_batch(job, &job->workers[worker], &memory, index * job->batch_rows);
    wolfe_arena_release(&memory);
    return status;
}

static wolfe_status check_width(const wolfe_model *model, const wolfe_matrix *rows) {
    const int64_t columns = model->support.columns;
    if (model->options.kernel == WOLFE_PRECOMPUTED) /* placing the rows checks theirs */
        return WOLFE_OK;
    if (is_sparse(rows) || rows->columns == columns ||
        (rows->columns > columns && is_sparse(&model->support)))
        return WOLFE_OK;
    return FAIL(WOLFE_ERROR_ARGUMENT,
                "the rows have %" PRId64 " columns, and the model has %" PRId64, rows->columns,
                columns);
}

wolfe_status wolfe_model_predict(const wolfe_model *model, const wolfe_matrix *rows,
                                 prediction kind, int threads, double *outputs) {
    TRY(check_width(model, rows));
    if (rows->rows == 1)
        return run_lone_row(&(request){model, rows, kind, .outputs = outputs});
    const predictor *ready = model->predictor;
    const double value_cost = wolfe_gram_value_cost(&ready->coordinates.map,
                                                    &ready->support.in[WOLFE_FLOAT], WOLFE_FLOAT);
    const double kernel_values =
        ready->weights ? (double)model->machine_count * 8 : (double)model->support.rows;
    threads = wolfe_threads_worth((double)rows->rows * (50 + kernel_values * value_cost), threads);

    /* Long batches suit BLAS; short ones keep a multiclass model's kernel values in cache. */
    int64_t batch_rows = model->machine_count > 1 && value_cost < 4 ? ROW_PADDING : MOST_BATCH_ROWS;
    const int64_t batches = round_up(larger(divide_up(rows->rows, batch_rows), 1), threads);
    batch_rows = round_up(divide_up(rows->rows, batches), ROW_PADDING / 2); /* even shares */
    batch_rows = clamp(BATCH_VALUES / larger(model->machine_count, 1), 1, larger(batch_rows, 1));

    arena memory = {0};
    request job = {model, rows, kind, outputs, batch_rows, NEW(&memory, evaluator, threads)};
    if (!job.workers)
        return WOLFE_ERROR_MEMORY;
    for (int worker = 0; worker < threads; worker++)
        job.workers[worker] = (evaluator){.model = model};
    const wolfe_status status =
        wolfe_parallel_for(divide_up(rows->rows, batch_rows), threads, run_batch, &job);
    for (int worker = 0; worker < threads; worker++)
        wolfe_evaluator_close(&job.workers[worker]);
    wolfe_arena_release(&memory);
    return status;
}
