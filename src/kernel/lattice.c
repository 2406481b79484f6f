/* Guessing a lattice from a sample, and holding every point to it. */
#include "kernel/lattice.h"

#include "base/arithmetic.h"

#include <math.h>

enum { SAMPLE_VALUES = 1024, LEAST_DENSE_DIMENSION = 24 };

/* A point may be this far off, relative to its length: no more than double's own products are. */
static const double SLACK = 8 * DBL_EPSILON;
static const double LEAST_STEP = 1e-15; /* its square is a normal float */

/* Euclid's algorithm, for numbers that are rounded and at most `largest`. */
static double common_step(double a, double b, double largest) {
    while (b > 1e-7 * largest) {
        const double rest = fabs(a - b * rint(a / b));
        a = b;
        b = rest;
    }
    return largest / rint(largest / a);
}

double wolfe_lattice_step(const frame *coordinates) {
    if (coordinates->sparse ? coordinates->dimension > MOST_PACKED_DIMENSION
                            : !HAS_PAIR_PRODUCTS || coordinates->dimension < LEAST_DENSE_DIMENSION)
        return 0;
    double step = 0, largest = 0;
    int seen = 0;
    for (int64_t i = 0; i < smaller(coordinates->source.rows, SAMPLE_VALUES); i++) {
        const matrix_row row = row_of(&coordinates->source, i);
        for (int64_t k = 0; k < row.count; k++) {
            const int64_t feature = feature_of(coordinates, entry_column(row, k));
            if (feature < 0)
                continue;
            const double size = fabs((entry_value(row, k) - coordinates->centre[feature]) *
                                     factor_of(coordinates, feature) * coordinates->scale);
            if (size == 0)
                continue;
            largest = maximum(largest, size);
            step = common_step(size, step, largest);
            if (!(largest <= INT16_MAX * step && step >= LEAST_STEP && step <= 1 / LEAST_STEP))
                return 0;
            if (++seen == SAMPLE_VALUES)
                return step;
        }
    }
    return step;
}

/* A feature has one value beside 0, so a product is a count. The centre may have negated it. */
static bool is_flags(const frame *coordinates, matrix_row entries, double step) {
    bool flags = entries.count <= UINT8_MAX;
    for (int64_t k = 0; k < entries.count; k++) {
        const double flag = coordinates->centre[entries.indices[k]] > 0 ? -step : step;
        flags &= fabs(((const double *)entries.values)[k] - flag) <= SLACK * step;
    }
    return flags;
}

/* By Cauchy-Schwarz, points this short have no coordinate beyond 16 bits, and no partial sum of a
 * product beyond 31. */
static bool round_to_multiples(const double *values, int64_t count, double squared_length,
                               double step, int16_t *restrict multiples) {
    enum { SUMS = 8 };
    const double per_step = 1 / step, rounder = 0x1.8p52;
    if (!(squared_length * square(per_step) < square(INT16_MAX)))
        return false;
    for (int64_t k = 0; k < count; k++)
        multiples[k] = (int16_t)(values[k] * per_step + rounder - rounder);
    if (count % 2 != 0)
        multiples[count] = 0;
    double errors[SUMS] = {0}, error = 0;
    int64_t k = 0;
    for (; k + SUMS <= count; k += SUMS)
        for (int s = 0; s < SUMS; s++)
            errors[s] += square(values[k + s] * per_step - multiples[k + s]);
    for (; k < count; k++)
        error += square(values[k] * per_step - multiples[k]);
    for (int s = 0; s < SUMS; s++)
        error += errors[s];
    return error <= square(SLACK * per_step) * squared_length;
}

bool wolfe_lattice_admits(const frame *coordinates, matrix_row entries, double squared_length,
                          const point_set *set, int64_t point) {
    return set->offsets
               ? is_flags(coordinates, entries, set->step)
               : round_to_multiples(entries.values, entries.count, squared_length, set->step,
                                    set->multiples + point * 2 * pair_count(set));
}
