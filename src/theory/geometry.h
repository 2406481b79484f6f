/* Where rows lie in relation to a machine's boundary, margin or tube. */
#ifndef WOLFE_THEORY_GEOMETRY_H
#define WOLFE_THEORY_GEOMETRY_H

#include "theory/study.h"

struct wolfe_geometry {
    study rows; /* its arena owns this struct */
};

/* wolfe_study_open, for rows whose roles have a meaning. */
wolfe_status wolfe_geometry_open(const wolfe_model *model, const wolfe_problem *problem,
                                 const wolfe_options *options, study *rows);

/* The caller's buffers, any of which may be NULL. */
typedef struct row_table {
    int64_t *rows;
    double *distances, *slacks, *alphas, *slack_multipliers;
    wolfe_role *roles;
} row_table;

wolfe_status wolfe_measure_rows(const study *rows, int64_t machine_index, row_table table);

#endif
