/* Dealing the pairs of classes out to ranks, where they are too small to gain from shards. */
#ifndef WOLFE_TRAIN_PAIRS_H
#define WOLFE_TRAIN_PAIRS_H

#include "train/machines.h"

/* Whether that is likely to be the faster way for a set. */
bool wolfe_should_deal_pairs(const training_set *set);

/* As wolfe_train_machines, for a series of one on this set. The set's arena is released. */
wolfe_status wolfe_deal_pairs(training_set *set, series *only, const crew *workers);

#endif
