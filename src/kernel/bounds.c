/* Bounding the kernel values of a point, and their errors. */
#include "kernel/bounds.h"

#include "base/arithmetic.h"

#include <math.h>

/* Float serves magnitudes within this factor of 1, at errors up to this share of them. */
static const double FLOAT_RANGE = 1e12, FLOAT_ERROR = 1e-2;

/* h, and the sum of its terms' sizes. */
static double find_shift(const frame *coordinates, matrix_row point, double *size) {
    careful_sum shift = {square(coordinates->scale) * coordinates->offset_squared / 2, 0};
    *size = shift.value;
    for (int64_t k = 0; k < point.count; k++) {
        const double term = coordinates->scale * coordinates->offset[entry_column(point, k)] *
                            entry_value(point, k);
        add_carefully(&shift, term);
        *size += fabs(term);
    }
    return shift.value;
}

/* With r = |point|^2 / 2, |x.y| <= r_x + r_y, and a product of m non-zeros is off by at most m + 7
 * roundoffs of that, in any order of summation. `slope` carries this through the kernel function;
 * the function itself and the tile's sum add a fixed number of roundoffs of the value.
 *
 * With an offset, r + h is |z|^2 / 2 and bounds the product, but the roundoffs are of `terms`, the
 * sizes of all that was summed; the factor of 2 in it pays for finding h and adding it. A
 * polynomial's error is then degree q^(degree - 1) times those, and both q and terms / 4 are at
 * most the mean of the two points' max(reach, terms / 4). */
void wolfe_describe_point(const frame *coordinates, matrix_row entries, row_size size,
                          points *placed, int64_t point) {
    const kernel_map *map = &coordinates->map;
    double shift_size = 0;
    const double shift = placed->offset ? find_shift(coordinates, entries, &shift_size) : 0;
    const double r = size.inside / 2, roundoffs = (double)(size.nonzeros + 7);
    const double terms = r + 2 * shift_size;
    const double half_norm = placed->offset ? r + shift + DBL_EPSILON * roundoffs * terms : r;
    const double reach = 2 * half_norm + fabs(map->coef0);
    double bias = shift + (map->kind == WOLFE_LINEAR ? 0 : map->coef0 / 2), magnitude = 0.5,
           slope = 0;
    switch (map->kind) {
    case WOLFE_LINEAR:
        magnitude = half_norm;
        slope = terms;
        break;
    case WOLFE_POLYNOMIAL:
        magnitude = pow(reach, map->degree) / 2;
        slope = map->degree *
                (placed->offset ? 4 * pow(maximum(reach, terms / 4), map->degree) : magnitude);
        break;
    case WOLFE_SIGMOID:
        slope = terms + fabs(map->coef0) / 2;
        break;
    case WOLFE_RBF:
        bias = map->direct ? map->distance_factor * size.outside : -r - size.outside / 2;
        slope = map->direct ? 0.5 : -0.7 * bias;
        break;
    default:
        break;
    }
    ((double *)placed->in[WOLFE_DOUBLE].bias)[point] = bias;
    ((float *)placed->in[WOLFE_FLOAT].bias)[point] = (float)bias;
    placed->magnitude[point] = magnitude;
    placed->sensitivity[point] = roundoffs * slope + SUMMING_ROUNDOFFS * magnitude;
}

bool wolfe_float_is_safe(const kernel_map *map, const points *placed, team *ranks) {
    double magnitude = 0, sensitivity = 0;
    for (int64_t i = 0; i < placed->in[WOLFE_DOUBLE].count; i++) {
        magnitude = maximum(magnitude, placed->magnitude[i]);
        sensitivity = maximum(sensitivity, placed->sensitivity[i]);
    }
    magnitude = team_maximum(ranks, magnitude);
    sensitivity = team_maximum(ranks, sensitivity);
    return !map->direct && magnitude <= FLOAT_RANGE && magnitude >= 1 / FLOAT_RANGE &&
           unit_roundoff(WOLFE_FLOAT) * sensitivity <= FLOAT_ERROR * magnitude;
}
