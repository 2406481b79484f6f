/* The primal, evaluated at a given w and b. */
#include "theory/hyperplane.h"

#include "base/arithmetic.h"
#include "base/status.h"
#include "theory/two_classes.h"

#include <inttypes.h>
#include <math.h>

static wolfe_status plane_at(const wolfe_matrix *rows, int64_t i, const double *weights,
                             double bias, double *f) {
    const matrix_row row = row_of(rows, i);
    double sum = 0;
    for (int64_t k = 0; k < row.count; k++)
        sum += weights[entry_column(row, k)] * entry_value(row, k);
    *f = sum + bias;
    if (isfinite(*f))
        return WOLFE_OK;
    TRY(wolfe_matrix_check_row(rows, i));
    return FAIL(WOLFE_ERROR_OVERFLOW,
                "overflow: w.x + b for row %" PRId64 " is beyond double precision", i);
}

static wolfe_status judge(const wolfe_problem *problem, const wolfe_options *options,
                          const double *weights, double bias, arena *memory, plane_merits *merits) {
    const wolfe_matrix *rows = &problem->matrix;
    if (options->scale != WOLFE_SCALE_NONE)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "a hyperplane is judged on unscaled rows only");
    two_classes pair;
    TRY(wolfe_find_two_classes(problem, options, "a hyperplane", memory, &pair));

    double squared_norm = 0, least = INFINITY, losses = 0;
    for (int64_t k = 0; k < rows->columns; k++)
        squared_norm += square(weights[k]);
    for (int64_t i = 0; i < rows->rows; i++) {
        if (pair.bounds[i] == 0)
            continue;
        double f = 0;
        TRY(plane_at(rows, i, weights, bias, &f));
        least = minimum(least, y_of(&pair, i) * f);
        const double slack = 1 - y_of(&pair, i) * f;
        if (slack > (isfinite(pair.bounds[i]) ? 0 : options->tolerance))
            losses += pair.bounds[i] * slack;
    }
    *merits = (plane_merits){least > 0, 2 * least / sqrt(squared_norm), squared_norm / 2 + losses};
    return WOLFE_OK;
}

wolfe_status wolfe_judge_plane(const wolfe_problem *problem, const wolfe_options *options,
                               const double *weights, double bias, plane_merits *merits) {
    arena memory = {0};
    const wolfe_status status = judge(problem, options, weights, bias, &memory, merits);
    wolfe_arena_release(&memory);
    return status;
}
