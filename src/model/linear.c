/* w for the linear kernel. */
#include "model/linear.h"

void wolfe_add_weights(const points *placed, const machine *terms, const int32_t *columns,
                       int64_t stride, double *weights) {
    for (int64_t t = 0; t < terms->term_count; t++) {
        const matrix_row point = point_of(placed, terms->support[t]);
        for (int64_t k = 0; k < point.count; k++) {
            const int64_t feature = entry_column(point, k);
            weights[stride * (columns ? columns[feature] : feature)] +=
                terms->coefficient[t] * entry_value(point, k);
        }
    }
}

double wolfe_weights_dot(const points *placed, const machine *terms, matrix_row point,
                         double *weights) {
    for (int64_t k = 0; k < point.count; k++)
        weights[entry_column(point, k)] = 0;
    wolfe_add_weights(placed, terms, NULL, 1, weights);
    double sum = 0;
    for (int64_t k = 0; k < point.count; k++)
        sum += weights[entry_column(point, k)] * entry_value(point, k);
    return sum;
}
