/* A matrix and its labels. */
#ifndef WOLFE_DATA_PROBLEM_H
#define WOLFE_DATA_PROBLEM_H

#include "data/matrix.h"

struct wolfe_problem {
    arena memory; /* owns this struct, the labels and, if they were read from a file, the rows */
    wolfe_matrix matrix;
    const double *labels; /* finite; NULL if there are none */
};

/* An empty problem to fill in, or NULL with the message set. wolfe_problem_free releases it. */
wolfe_problem *wolfe_problem_new(void);

#endif
