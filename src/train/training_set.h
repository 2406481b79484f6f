/* A problem made ready for any number of machines to be trained on it. */
#ifndef WOLFE_TRAIN_TRAINING_SET_H
#define WOLFE_TRAIN_TRAINING_SET_H

#include "train/distinct.h"

typedef struct training_set {
    arena memory;
    wolfe_options options; /* with the gamma to use */
    int threads;
    class_table classes;
    frame coordinates;
    points placed;
    distinct_rows distinct;
} training_set;

/* Its arena must be released even if this fails. */
wolfe_status wolfe_training_set_prepare(const wolfe_problem *problem, const wolfe_options *options,
                                        training_set *set);

#endif
