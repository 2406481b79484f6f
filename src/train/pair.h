/* Training the machine for one pair of classes. */
#ifndef WOLFE_TRAIN_PAIR_H
#define WOLFE_TRAIN_PAIR_H

#include "model/model.h"
#include "solver/solver.h"
#include "train/training_set.h"

/* Fills in the machine, whose two classes are set. Its terms come from `owner`, and name training
 * rows in place of support vectors. */
wolfe_status wolfe_train_pair(const training_set *set, kernel_cache *kernel,
                              const solver_settings *settings, arena *owner, machine *trained,
                              solution *result);

#endif
