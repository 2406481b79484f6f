/* Platt's sigmoid: minimise the log loss of p = 1 / (1 + exp(-(slope f + intercept))) by damped
 * Newton steps. The targets are drawn in from 0 and 1 by one imagined row of each class, which
 * keeps the slope finite when the values separate the classes. */
#include "train/platt.h"

#include "base/arithmetic.h"

#include <math.h>

enum { MOST_STEPS = 100, MOST_HALVINGS = 40 };

typedef struct sample {
    const held_out *rows;
    int64_t count;
    double target[2]; /* by class */
    double unit;      /* the values' size, so that the slope is near 1 */
} sample;

/* The loss at (slope, intercept), and its first and second derivatives. */
typedef struct loss {
    double value, by_slope, by_intercept, slope_slope, slope_intercept, intercept_intercept;
} loss;

static loss loss_at(const sample *data, double slope, double intercept) {
    loss sum = {0};
    for (int64_t i = 0; i < data->count; i++) {
        const double f = data->rows[i].value / data->unit, weight = data->rows[i].weight;
        const double target = data->target[data->rows[i].target > 0], z = slope * f + intercept;
        const double tail = exp(-fabs(z)), p = (z > 0 ? 1 : tail) / (1 + tail);
        const double curvature = weight * tail / square(1 + tail);
        sum.value += weight * (maximum(z, 0) + log1p(tail) - target * z);
        sum.by_slope += weight * (p - target) * f;
        sum.by_intercept += weight * (p - target);
        sum.slope_slope += curvature * f * f;
        sum.slope_intercept += curvature * f;
        sum.intercept_intercept += curvature;
    }
    return sum;
}

static void minimise(const sample *data, double *slope, double *intercept) {
    loss here = loss_at(data, *slope, *intercept);
    for (int step = 0; step < MOST_STEPS; step++) {
        const double ridge = 1e-12 * here.intercept_intercept;
        const double a = here.slope_slope + ridge, b = here.slope_intercept;
        const double c = here.intercept_intercept + ridge, determinant = a * c - b * b;
        const double slope_step = (b * here.by_intercept - c * here.by_slope) / determinant;
        const double intercept_step = (b * here.by_slope - a * here.by_intercept) / determinant;
        const double descent = slope_step * here.by_slope + intercept_step * here.by_intercept;
        if (!(-descent > 1e-10 * here.value))
            return;
        for (int halvings = 0;; halvings++) {
            const double length = ldexp(1, -halvings);
            const loss there =
                loss_at(data, *slope + length * slope_step, *intercept + length * intercept_step);
            if (there.value < here.value + 1e-4 * length * descent) {
                *slope += length * slope_step;
                *intercept += length * intercept_step;
                here = there;
                break;
            }
            if (halvings == MOST_HALVINGS)
                return;
        }
    }
}

void wolfe_fit_sigmoid(const held_out *rows, int64_t count, machine *calibrated) {
    double weight[2] = {0}, seen[2] = {0}, size = 0;
    for (int64_t i = 0; i < count; i++) {
        weight[rows[i].target > 0] += rows[i].weight;
        seen[rows[i].target > 0] += maximum(rows[i].weight, 1); /* a light row is still a row */
        size += fabs(rows[i].value) / (double)count;
    }
    const sample data = {
        rows, count, {1 / (seen[0] + 2), (seen[1] + 1) / (seen[1] + 2)}, size > 0 ? size : 1};
    /* With no slope the best p is the mean target. The loss is convex, so that is also the best
     * sigmoid that does not fall, when the best of all would. */
    const double rising = weight[0] * data.target[0] + weight[1] * data.target[1];
    const double flat = count > 0 ? log(rising / (weight[0] + weight[1] - rising)) : 0;
    double slope = 0, intercept = flat;
    minimise(&data, &slope, &intercept);
    calibrated->slope = slope > 0 ? slope / data.unit : 0;
    calibrated->intercept = slope > 0 ? intercept : flat;
}
