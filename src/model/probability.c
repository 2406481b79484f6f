/* From one row's decision values to probabilities, with the conventions of LIBSVM's models. */
#include "model/probability.h"

#include "base/arithmetic.h"

#include <math.h>
#include <string.h>

static const double LEAST_PROBABILITY = 1e-7, LEAST_DENSITY = 1e-3, COUPLING_TOLERANCE = 0.005;
enum { LEAST_COUPLING_SWEEPS = 100 };

static double positive_probability(const machine *calibrated, double value) {
    const double p = 1 / (1 + exp(-(calibrated->slope * value + calibrated->intercept)));
    return minimum(maximum(p, LEAST_PROBABILITY), 1 - LEAST_PROBABILITY);
}

static double density(const double *marks, double value) {
    int passed = 0;
    while (passed < DENSITY_MARKS && value >= marks[passed])
        passed++;
    return minimum(maximum((double)passed / DENSITY_MARKS, LEAST_DENSITY), 1 - LEAST_DENSITY);
}

static void normalise(double *p, int64_t count) {
    double sum = 0;
    for (int64_t k = 0; k < count; k++)
        sum += p[k];
    for (int64_t k = 0; k < count; k++)
        p[k] /= sum;
}

/* Wu, Lin and Weng's second method: with r[i][j] the chance of i over j, minimise
 *
 *     p'Qp = sum over pairs of (r[j][i] p[i] - r[i][j] p[j])^2   with   sum(p) = 1.
 *
 * At the minimum every (Qp)[t] equals p'Qp. Each step makes that so for one t, then renormalises.
 */
static void couple(const double *q, int64_t count, double *product, double *p) {
    for (int64_t t = 0; t < count; t++)
        p[t] = 1 / (double)count;
    for (int64_t sweep = 0; sweep < larger(count, LEAST_COUPLING_SWEEPS); sweep++) {
        double form = 0, error = 0, sum = 1;
        for (int64_t t = 0; t < count; t++) {
            product[t] = 0;
            for (int64_t j = 0; j < count; j++)
                product[t] += q[t * count + j] * p[j];
            form += p[t] * product[t];
        }
        for (int64_t t = 0; t < count; t++)
            error = maximum(error, fabs(product[t] - form));
        if (error < COUPLING_TOLERANCE / (double)count)
            return;
        for (int64_t t = 0; t < count; t++) { /* p is left summing to `sum` until the sweep ends */
            const double *column = q + t * count, step = (form / sum - product[t]) / column[t];
            form += step * (2 * product[t] + step * column[t]);
            p[t] += step;
            sum += step;
            for (int64_t j = 0; j < count; j++)
                product[j] += step * column[j];
        }
        normalise(p, count);
    }
}

void wolfe_estimate_probabilities(const wolfe_model *model, row_values row, double *workspace,
                                  double *probabilities) {
    const int64_t count = model->class_count;
    const machine *machines = model->machines;
    if (model->options.formulation == WOLFE_ONE_CLASS) {
        *probabilities = density(model->density_marks, value_of(row, 0));
    } else if (is_one_vs_rest(model)) {
        for (int64_t k = 0; k < count; k++)
            probabilities[k] = positive_probability(&machines[k], value_of(row, k));
        normalise(probabilities, count);
    } else if (count == 2) {
        probabilities[machines->positive] = positive_probability(machines, value_of(row, 0));
        probabilities[machines->negative] = 1 - probabilities[machines->positive];
    } else {
        double *q = memset(workspace, 0, (size_t)(count * count) * sizeof *workspace);
        for (int64_t m = 0; m < model->machine_count; m++) {
            const int64_t i = machines[m].positive, j = machines[m].negative;
            const double r = positive_probability(&machines[m], value_of(row, m));
            q[i * count + i] += square(1 - r);
            q[j * count + j] += square(r);
            q[i * count + j] = q[j * count + i] = -r * (1 - r);
        }
        couple(q, count, workspace + count * count, probabilities);
    }
}
