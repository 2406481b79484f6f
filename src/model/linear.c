/* w for the linear kernel. */
#include "model/linear.h"

void wolfe_add_weights(const points *placed, const machine *terms, int64_t stride,
                       double *weights) {
    double total = 0;
    for (int64_t t = 0; t < terms->term_count; t++) {
        const matrix_row point = point_of(placed, terms->support[t]);
        for (int64_t k = 0; k < point.count; k++)
            weights[stride * entry_column(point, k)] +=
                terms->coefficient[t] * entry_value(point, k);
        total += terms->coefficient[t];
    }
    for (int64_t k = 0; placed->offset && k < placed->in[WOLFE_DOUBLE].dimension; k++)
        weights[stride * k] += total * placed->offset[k];
}

double wolfe_weights_dot(const points *placed, const machine *terms, matrix_row point,
                         double *weights) {
    for (int64_t k = 0; k < point.count; k++)
        weights[entry_column(point, k)] = 0;
    wolfe_add_weights(placed, terms, 1, weights);
    double sum = 0;
    for (int64_t k = 0; k < point.count; k++)
        sum += weights[entry_column(point, k)] * entry_value(point, k);
    return sum;
}

double wolfe_weights_dot_offset(const frame *coordinates, const points *placed,
                                const machine *terms) {
    double sum = 0;
    for (int64_t t = 0; t < terms->term_count; t++) {
        const matrix_row point = point_of(placed, terms->support[t]);
        double product = placed->offset ? coordinates->offset_squared : 0;
        for (int64_t k = 0; k < point.count; k++)
            product += coordinates->offset[entry_column(point, k)] * entry_value(point, k);
        sum += terms->coefficient[t] * product;
    }
    return sum;
}
