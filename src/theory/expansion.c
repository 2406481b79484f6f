/* Evaluating one machine's expansion, and bounding its rounding. */
#include "theory/expansion.h"

#include "base/arithmetic.h"
#include "base/number.h"
#include "base/status.h"
#include "model/linear.h"
#include "model/predictor.h"

#include <math.h>
#include <string.h>

/* Past this, rounding excuses nothing: huge alphas would otherwise excuse any residual. */
static const double MOST_ROUNDING = 0.01;
/* The share of sum(alpha) by which a long run of steps may unbalance sum(y alpha). */
static const double DRIFT = 64 * DBL_EPSILON;
/* The share of b by which training may raise it, to keep a one-class boundary's rows inside. */
static const double ONE_CLASS_LIFT = 1e-11;

void wolfe_expander_close(expander *worker) {
    wolfe_gram_close(&worker->engine);
    wolfe_arena_release(&worker->memory);
}

static wolfe_status fill_weights(expander *worker, const machine *terms) {
    const predictor *ready = worker->model->predictor;
    if (!worker->weights)
        worker->weights = NEW_ZEROS(&worker->memory, double, ready->coordinates.dimension);
    if (!worker->weights)
        return WOLFE_ERROR_MEMORY;
    wolfe_add_weights(&ready->support, terms, 1, worker->weights);
    return WOLFE_OK;
}

/* Clears the weights, visiting only those that the machine set, and returns |w|^2. */
static double drain_weights(expander *worker, const machine *terms) {
    double sum = 0;
    for (int64_t t = 0; t < terms->term_count; t++) {
        const matrix_row point = point_of(&worker->model->predictor->support, terms->support[t]);
        for (int64_t k = 0; k < point.count; k++) {
            sum += square(worker->weights[entry_column(point, k)]);
            worker->weights[entry_column(point, k)] = 0;
        }
    }
    const predictor *ready = worker->model->predictor;
    for (int64_t k = 0; ready->support.offset && k < ready->coordinates.dimension; k++) {
        sum += square(worker->weights[k]);
        worker->weights[k] = 0;
    }
    return sum;
}

wolfe_status wolfe_project(expander *worker, int64_t machine_index, const points *placed,
                           const int32_t *index, int64_t count, double *projections) {
    const predictor *ready = worker->model->predictor;
    const machine *terms = &worker->model->machines[machine_index];
    memset(projections, 0, (size_t)count * sizeof *projections);
    if (worker->model->options.kernel == WOLFE_LINEAR) {
        TRY(fill_weights(worker, terms));
        for (int64_t j = 0; j < count; j++) {
            const matrix_row point = point_of(placed, index[j]);
            for (int64_t k = 0; k < point.count; k++)
                projections[j] += worker->weights[entry_column(point, k)] * entry_value(point, k);
        }
        drain_weights(worker, terms);
        return WOLFE_OK;
    }
    if (!worker->engine.workers)
        TRY(wolfe_gram_open(&worker->engine, &ready->coordinates.map, worker->threads));
    return wolfe_gram_accumulate(
        &worker->engine, WOLFE_DOUBLE,
        (selection){&ready->support.in[WOLFE_DOUBLE], terms->support, terms->term_count},
        terms->coefficient, (selection){&placed->in[WOLFE_DOUBLE], index, count}, projections);
}

wolfe_status wolfe_norm(expander *worker, int64_t machine_index, double *norm) {
    const wolfe_model *model = worker->model;
    const machine *terms = &model->machines[machine_index];
    if (model->options.kernel == WOLFE_LINEAR) {
        TRY(fill_weights(worker, terms));
        *norm = sqrt(drain_weights(worker, terms));
        return WOLFE_OK;
    }
    if (model->options.kernel == WOLFE_PRECOMPUTED) { /* the model holds no kernel values */
        *norm = NAN;
        return WOLFE_OK;
    }
    double *sums = SCRATCH(&worker->memory, &worker->sums, double, terms->term_count + 1);
    if (!sums)
        return WOLFE_ERROR_MEMORY;
    TRY(wolfe_project(worker, machine_index, &model->predictor->support, terms->support,
                      terms->term_count, sums));
    double sum = 0;
    for (int64_t t = 0; t < terms->term_count; t++)
        sum += terms->coefficient[t] * sums[t];
    *norm = sum < 0 ? (is_semidefinite(&model->options) ? 0 : NAN) : sqrt(sum);
    return WOLFE_OK;
}

wolfe_status wolfe_nonzero_weights(const wolfe_model *model, int64_t machine_index,
                                   int32_t *columns, double *weights, int64_t capacity,
                                   int64_t *count) {
    const frame *coordinates = &model->predictor->coordinates;
    expander worker = {.model = model};
    const wolfe_status status = fill_weights(&worker, &model->machines[machine_index]);
    *count = 0;
    for (int32_t k = 0; status == WOLFE_OK && k < coordinates->dimension; k++) {
        if (worker.weights[k] != 0 && *count < capacity) {
            columns[*count] = coordinates->columns ? coordinates->columns[k] : k;
            weights[*count] = worker.weights[k];
        }
        *count += worker.weights[k] != 0;
    }
    wolfe_expander_close(&worker);
    return status;
}

/* Old versions of LIBSVM wrote b with 6 digits. */
static double written_error(const wolfe_model *model, double bias) {
    char text[32];
    const char *end = NULL;
    wolfe_format_text(text, sizeof text, "%.6g", bias);
    return !model->support_rows && wolfe_parse_real(text, &end) == bias ? 5e-6 * fabs(bias) : 0;
}

/* A linear b includes w.centre, whose rounding cancels only in the sum that made it. A model read
 * from LIBSVM's format has its terms in another order. */
static double reordering_error(const wolfe_model *model, const machine *terms) {
    if (model->support_rows || model->options.kernel != WOLFE_LINEAR)
        return 0;
    const predictor *ready = model->predictor;
    double size = 0;
    for (int64_t t = 0; t < terms->term_count; t++) {
        const matrix_row point = point_of(&ready->support, terms->support[t]);
        for (int64_t k = 0; k < point.count; k++)
            size += fabs(terms->coefficient[t] * entry_value(point, k) *
                         ready->coordinates.centre[entry_column(point, k)]);
    }
    return DBL_EPSILON * size;
}

/* Only rows near the margin can be misjudged, and the support vectors stand for them. */
double wolfe_rounding(const wolfe_model *model, int64_t machine_index, const machine_view *view) {
    const predictor *ready = model->predictor;
    const machine *terms = &model->machines[machine_index];
    const placed_machine *placed = &ready->machines[machine_index];
    double sensitivity = 0, largest = DBL_MIN;
    for (int64_t t = 0; t < terms->term_count; t++) {
        const double size = fabs(terms->coefficient[t]);
        sensitivity = maximum(sensitivity, ready->support.sensitivity[terms->support[t]]);
        largest = maximum(largest, size);
    }
    double in_f = DBL_EPSILON * (sensitivity * placed->mass + placed->sensitive_mass +
                                 2 * (fabs(terms->bias) + maximum(view->toll, 0)));
    in_f += written_error(model, terms->bias) + reordering_error(model, terms);
    if (model->options.formulation == WOLFE_ONE_CLASS)
        in_f += ONE_CLASS_LIFT * fabs(terms->bias);
    return minimum(in_f / view->unit + DRIFT * placed->mass / largest, MOST_ROUNDING);
}
