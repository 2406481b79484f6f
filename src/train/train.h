/* From a problem to a model. */
#ifndef WOLFE_TRAIN_TRAIN_H
#define WOLFE_TRAIN_TRAIN_H

#include "data/problem.h"
#include "model/model.h"

/* Fills in and finishes a new model, and returns what wolfe_train does. */
wolfe_status wolfe_train_model(const wolfe_problem *problem, const wolfe_options *options,
                               wolfe_model *model);

#endif
