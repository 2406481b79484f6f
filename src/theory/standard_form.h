/* The dual as  min x'Px / 2 + q'x  with  Gx <= h  and  Ax = b,  where x is the alphas. */
#ifndef WOLFE_THEORY_STANDARD_FORM_H
#define WOLFE_THEORY_STANDARD_FORM_H

#include "data/problem.h"

enum { QP_PART_COUNT = WOLFE_QP_B + 1 };

struct wolfe_qp {
    arena memory; /* owns this struct and the matrices' arrays */
    wolfe_matrix parts[QP_PART_COUNT];
};

/* Fills in a QP that has only its arena. */
wolfe_status wolfe_write_out_dual(const wolfe_problem *problem, const wolfe_options *options,
                                  wolfe_qp *qp);

#endif
