/* For independent points a, b, c, d with covariance S in feature space, the mean of
 * |a - b|^2 is 2 trace(S), and the mean of ((a - b).(c - d))^2 is 4 trace(S^2). */
#include "kernel/spectrum.h"

#include "base/arithmetic.h"
#include "base/status.h"

enum { PAIRS = 12, SAMPLES = 2 * PAIRS };

wolfe_status wolfe_effective_dimension(gram *engine, selection all, double *dimension) {
    *dimension = 0;
    if (all.count < SAMPLES)
        return WOLFE_OK;
    _Alignas(64) double kernel[SAMPLES][ROW_PADDING];
    void *rows[SAMPLES];
    int32_t index[SAMPLES];
    for (int s = 0; s < SAMPLES; s++) {
        rows[s] = kernel[s];
        index[s] = all.index[s * all.count / SAMPLES];
    }
    const selection sample = {all.points, index, SAMPLES};
    TRY(wolfe_gram_block(engine, WOLFE_DOUBLE, sample, sample, rows));
    double lengths = 0, overlaps = 0;
    for (int a = 0; a < SAMPLES; a += 2) {
        for (int c = 0; c <= a; c += 2) {
            const double product =
                kernel[a][c] - kernel[a][c + 1] - kernel[a + 1][c] + kernel[a + 1][c + 1];
            lengths += c == a ? product / PAIRS : 0;
            overlaps += c == a ? 0 : square(product) / (PAIRS * (PAIRS - 1) / 2.0);
        }
    }
    *dimension = square(lengths) / overlaps;
    return WOLFE_OK;
}
