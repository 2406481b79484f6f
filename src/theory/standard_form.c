/* Writing out the six matrices of the dual. */
#include "theory/standard_form.h"

#include "base/arithmetic.h"
#include "base/parallel.h"
#include "base/status.h"
#include "kernel/gram.h"
#include "theory/two_classes.h"
#include "train/training_set.h"

#include <inttypes.h>
#include <math.h>

/* Gives the part zeroed, dense rows `stride` apart. */
static double *make_dense(wolfe_qp *qp, wolfe_qp_part part, int64_t rows, int64_t columns,
                          int64_t stride) {
    double *values = NEW_ZEROS(&qp->memory, double, rows *stride);
    qp->parts[part] = (wolfe_matrix){
        rows, columns, values, WOLFE_DOUBLE, .row_stride = stride, .column_stride = 1};
    return values;
}

/* -alpha <= 0 for every row, and then alpha <= C for those that have a finite bound. */
static wolfe_status make_constraints(const two_classes *pair, int64_t n, wolfe_qp *qp) {
    int64_t inequalities = n;
    for (int64_t i = 0; i < n; i++)
        inequalities += isfinite(pair->bounds[i]) != 0;
    double *q = make_dense(qp, WOLFE_QP_Q, n, 1, 1), *a = make_dense(qp, WOLFE_QP_A, 1, n, n);
    double *h = make_dense(qp, WOLFE_QP_H, inequalities, 1, 1);
    make_dense(qp, WOLFE_QP_B, 1, 1, 1);
    double *g = NEW(&qp->memory, double, inequalities);
    int32_t *indices = NEW(&qp->memory, int32_t, inequalities);
    int64_t *offsets = NEW_ZEROS(&qp->memory, int64_t, inequalities + 1);
    if (qp->memory.failed)
        return WOLFE_ERROR_MEMORY;
    for (int32_t i = 0, next = (int32_t)n; i < n; i++) {
        a[i] = y_of(pair, i);
        q[i] = g[i] = -1;
        indices[i] = i;
        if (isfinite(pair->bounds[i])) {
            g[next] = 1;
            h[next] = pair->bounds[i];
            indices[next++] = i;
        }
    }
    for (int64_t k = 0; k <= inequalities; k++)
        offsets[k] = k;
    qp->parts[WOLFE_QP_G] =
        (wolfe_matrix){inequalities, n, g, WOLFE_DOUBLE, .offsets = offsets, .indices = indices};
    return WOLFE_OK;
}

/* Training centres the rows for the linear kernel, which keeps the optimum but changes P. */
static wolfe_status undo_centring(const wolfe_matrix *rows, int threads, training_set *set) {
    TRY(wolfe_frame_fit(rows, set->options.scaling, false, &set->memory, &set->coordinates));
    wolfe_frame_set_kernel(&set->coordinates, &set->options);
    return wolfe_points_of_source(&set->coordinates, threads, &set->memory, &set->placed);
}

static wolfe_status make_hessian(training_set *set, int64_t n, int threads, gram *engine,
                                 wolfe_qp *qp) {
    const int64_t stride = round_up(n, ROW_PADDING);
    double *p = make_dense(qp, WOLFE_QP_P, n, n, stride);
    void **block = NEW(&set->memory, void *, n);
    int32_t *index = NEW(&set->memory, int32_t, n);
    if (!p || !block || !index)
        return WOLFE_ERROR_MEMORY;
    for (int32_t i = 0; i < n; i++) {
        block[i] = p + i * stride;
        index[i] = i;
    }
    const selection all = {&set->placed.in[WOLFE_DOUBLE], index, n};
    TRY(wolfe_gram_open(engine, &set->coordinates.map, threads));
    TRY(wolfe_gram_block(engine, WOLFE_DOUBLE, all, all, block));

    /* One triangle serves both, so that P is symmetric to the last bit. */
    const double *y = qp->parts[WOLFE_QP_A].values;
    for (int64_t i = 0; i < n; i++)
        for (int64_t j = 0; j < i; j++)
            p[j * stride + i] = p[i * stride + j] = y[i] * y[j] * p[i * stride + j] + 0.0;
    return WOLFE_OK;
}

static wolfe_status write_out(const wolfe_problem *problem, const wolfe_options *options,
                              training_set *set, gram *engine, wolfe_qp *qp) {
    const int64_t n = problem->matrix.rows;
    if (n > WOLFE_QP_MAX_ROWS)
        return FAIL(WOLFE_ERROR_UNSUPPORTED,
                    "%" PRId64 " rows would make a P of %.3g entries; the limit is %d rows", n,
                    square((double)n), WOLFE_QP_MAX_ROWS);
    const int threads = wolfe_thread_count(options->threads);
    two_classes pair;
    TRY(wolfe_find_two_classes(problem, options, "the QP", &qp->memory, &pair));
    TRY(wolfe_training_set_prepare(problem, options, &pair.classes, threads, set));
    if (options->kernel == WOLFE_LINEAR)
        TRY(undo_centring(&problem->matrix, threads, set));
    TRY(make_constraints(&pair, n, qp));
    return make_hessian(set, n, threads, engine, qp);
}

wolfe_status wolfe_write_out_dual(const wolfe_problem *problem, const wolfe_options *options,
                                  wolfe_qp *qp) {
    training_set set = {0};
    gram engine = {0};
    const wolfe_status status = write_out(problem, options, &set, &engine, qp);
    wolfe_gram_close(&engine);
    wolfe_arena_release(&set.memory);
    return status;
}
