/* A matrix and its labels. */
#ifndef WOLFE_DATA_PROBLEM_H
#define WOLFE_DATA_PROBLEM_H

#include "data/matrix.h"
#include "data/schema.h"

struct wolfe_problem {
    arena memory; /* owns this struct, the labels and, if they were read from a file, the rows */
    wolfe_matrix matrix;
    const double *labels;       /* finite, or NaN for an empty cell; NULL if there are none */
    const double *weights;      /* finite and not negative; NULL means all 1 */
    const int32_t *folds;       /* the caller's, counted from 0; or NULL */
    const wolfe_schema *schema; /* NULL unless the rows came from a table */

    /* If a reader dealt a file's rows to ranks: the numbers of these, and how many it had. */
    const int64_t *row_numbers;
    int64_t rows_dealt;
};

static inline double sample_weight(const wolfe_problem *problem, int64_t row) {
    return problem->weights ? problem->weights[row] : 1;
}

static inline int64_t rows_in_file(const wolfe_problem *problem) {
    return problem->row_numbers ? problem->rows_dealt : problem->matrix.rows;
}

static inline int64_t number_in_file(const wolfe_problem *problem, int64_t row) {
    return problem->row_numbers ? problem->row_numbers[row] : row;
}

/* An empty problem to fill in, or NULL with the message set. wolfe_problem_free releases it. */
wolfe_problem *wolfe_problem_new(void);

#endif
