/* Training all of a model's machines, on threads. */
#ifndef WOLFE_TRAIN_SCHEDULE_H
#define WOLFE_TRAIN_SCHEDULE_H

#include "train/monitor.h"
#include "train/pair.h"

/* Fills in each machine as wolfe_train_pair does, with terms from the model's arena, and stores how
 * its solver ended in `results`. */
wolfe_status wolfe_train_machines(const training_set *set, monitor *watch, wolfe_model *model,
                                  solution *results);

#endif
