/* Platt's sigmoid, from decision values to probabilities. */
#ifndef WOLFE_TRAIN_PLATT_H
#define WOLFE_TRAIN_PLATT_H

#include "model/model.h"

/* What a machine made of a row that it was not trained on. */
typedef struct held_out {
    double value, target, weight;
} held_out;

/* Sets the machine's slope, which is never negative, and intercept. The targets are -1 and +1. */
void wolfe_fit_sigmoid(const held_out *rows, int64_t count, machine *calibrated);

#endif
