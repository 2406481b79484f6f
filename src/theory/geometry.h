/* Where rows lie in relation to a machine's boundary and margin. */
#ifndef WOLFE_THEORY_GEOMETRY_H
#define WOLFE_THEORY_GEOMETRY_H

#include "theory/study.h"

struct wolfe_geometry {
    study rows; /* its arena owns this struct */
};

/* The caller's buffers, any of which may be NULL. */
typedef struct row_table {
    int64_t *rows;
    double *distances, *slacks, *alphas, *slack_multipliers;
    wolfe_role *roles;
} row_table;

wolfe_status wolfe_measure_rows(const study *rows, int64_t machine_index, row_table table);

#endif
