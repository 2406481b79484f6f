/* Dealing rows into folds. */
#ifndef WOLFE_TRAIN_FOLDS_H
#define WOLFE_TRAIN_FOLDS_H

#include "train/classes.h"

/* Each row's fold, from 0 to count - 1, by a seeded shuffle. Any two folds differ by at most one
 * row, in all and in each class. Rows of weight 0 get -1 and do not affect the rest; `weights` may
 * be NULL. A shard's rows get the folds that they would in the whole. */
wolfe_status wolfe_deal_folds(const class_table *classes, const double *weights,
                              const wolfe_matrix *rows, int64_t count, int64_t seed, arena *owner,
                              int32_t **folds);

#endif
