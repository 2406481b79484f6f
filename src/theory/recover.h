/* From another solver's alphas to a model. */
#ifndef WOLFE_THEORY_RECOVER_H
#define WOLFE_THEORY_RECOVER_H

#include "data/problem.h"
#include "model/model.h"

/* From one finite alpha for each row. */
wolfe_status wolfe_recover_model(const wolfe_problem *problem, const wolfe_options *options,
                                 const double *alphas, double threshold, wolfe_model **model);

#endif
