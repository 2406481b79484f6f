/* The public functions on problems. */
#include "data/problem.h"
#include "api/arguments.h"

#include <math.h>
#include <string.h>

wolfe_status wolfe_problem_create(const wolfe_matrix *matrix, const double *labels,
                                  wolfe_problem **problem) {
    REQUIRE_RESULT(problem);
    REQUIRE(matrix);
    for (int64_t row = 0; labels && row < matrix->rows; row++)
        if (!isfinite(labels[row]))
            return FAIL(WOLFE_ERROR_DATA,
                        "the label of row %" PRId64 " is %g; labels must be finite", row,
                        labels[row]);
    wolfe_problem *made = wolfe_problem_new();
    double *copy = made && labels ? NEW(&made->memory, double, matrix->rows) : NULL;
    if (!made || made->memory.failed) {
        wolfe_problem_free(made);
        return WOLFE_ERROR_MEMORY;
    }
    made->matrix = *matrix;
    made->labels = copy ? memcpy(copy, labels, (size_t)matrix->rows * sizeof *copy) : NULL;
    *problem = made;
    return WOLFE_OK;
}

const wolfe_matrix *wolfe_problem_matrix(const wolfe_problem *problem) {
    return problem ? &problem->matrix : NULL;
}

const double *wolfe_problem_labels(const wolfe_problem *problem) {
    return problem ? problem->labels : NULL;
}
