/* Spotting data and options that will train, but not well. */
#ifndef WOLFE_TRAIN_HINT_H
#define WOLFE_TRAIN_HINT_H

#include "options/options.h"

/* Stores what wolfe_training_hint promises, over a NULL. */
wolfe_status wolfe_find_hint(const wolfe_problem *problem, const wolfe_options *options,
                             const char **hint);

#endif
