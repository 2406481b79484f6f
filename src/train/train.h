/* From a problem to a model. */
#ifndef WOLFE_TRAIN_TRAIN_H
#define WOLFE_TRAIN_TRAIN_H

#include "train/machines.h"

/* As wolfe_train_or_witness, except that `model` is NULL on a rank that does not want it. */
wolfe_status wolfe_train_model(const wolfe_problem *problem, const wolfe_options *options,
                               const crew *workers, wolfe_witness **witness, wolfe_model **model);

#endif
