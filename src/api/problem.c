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

/* Makes a copy of one value per row, or none of NULL, and frees the `old` one. */
static wolfe_status replace(wolfe_problem *problem, const void *values, size_t size,
                            const void *old, void **copy) {
    *copy = values ? wolfe_allocate(&problem->memory, problem->matrix.rows, size) : NULL;
    if (values && !*copy)
        return WOLFE_ERROR_MEMORY;
    if (values)
        memcpy(*copy, values, (size_t)problem->matrix.rows * size);
    wolfe_deallocate(&problem->memory, (void *)old);
    return WOLFE_OK;
}

wolfe_status wolfe_problem_set_weights(wolfe_problem *problem, const double *weights) {
    REQUIRE(problem);
    double total = 0;
    for (int64_t row = 0; weights && row < problem->matrix.rows; row++) {
        total += weights[row];
        if (!(weights[row] >= 0 && isfinite(total)))
            return FAIL(WOLFE_ERROR_DATA,
                        "the weight of row %" PRId64 " is %g; weights must be 0 or more, with a "
                        "finite sum",
                        number_in_file(problem, row), weights[row]);
    }
    void *copy = NULL;
    TRY(replace(problem, weights, sizeof *weights, problem->weights, &copy));
    problem->weights = copy;
    return WOLFE_OK;
}

wolfe_status wolfe_problem_set_folds(wolfe_problem *problem, const int32_t *folds) {
    REQUIRE(problem);
    for (int64_t row = 0; folds && row < problem->matrix.rows; row++)
        if (folds[row] < -1 || folds[row] > rows_in_file(problem))
            return FAIL(WOLFE_ERROR_ARGUMENT,
                        "the fold of row %" PRId64
                        " is %d; folds run from -1 to the number of rows",
                        number_in_file(problem, row), folds[row]);
    void *copy = NULL;
    TRY(replace(problem, folds, sizeof *folds, problem->folds, &copy));
    problem->folds = copy;
    return WOLFE_OK;
}

const wolfe_matrix *wolfe_problem_matrix(const wolfe_problem *problem) {
    return problem ? &problem->matrix : NULL;
}

const double *wolfe_problem_labels(const wolfe_problem *problem) {
    return problem ? problem->labels : NULL;
}
