/* From one row's decision values to probabilities. */
#ifndef WOLFE_MODEL_PROBABILITY_H
#define WOLFE_MODEL_PROBABILITY_H

#include "model/vote.h"

/* For k classes, `workspace` has k (k + 2) values. */
void wolfe_estimate_probabilities(const wolfe_model *model, row_values row, double *workspace,
                                  double *probabilities);

#endif
