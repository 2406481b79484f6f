/* Any plane f(x) = w.x + b, judged on a two-class problem. */
#ifndef WOLFE_THEORY_HYPERPLANE_H
#define WOLFE_THEORY_HYPERPLANE_H

#include "data/problem.h"

/* As svm.h defines them for wolfe_hyperplane_measure. */
typedef struct plane_merits {
    bool separates;
    double margin, objective;
} plane_merits;

/* One finite weight for each column. */
wolfe_status wolfe_judge_plane(const wolfe_problem *problem, const wolfe_options *options,
                               const double *weights, double bias, plane_merits *merits);

#endif
