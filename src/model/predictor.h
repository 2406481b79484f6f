/* What a model derives from its support vectors in order to predict. */
#ifndef WOLFE_MODEL_PREDICTOR_H
#define WOLFE_MODEL_PREDICTOR_H

#include "kernel/points.h"
#include "model/model.h"

/* One machine in the predictor's frame. */
typedef struct placed_machine {
    double bias;
    /* The sum of |coefficient|, and the same weighted by sensitivity: they bound float's error. */
    double mass, sensitive_mass;
} placed_machine;

typedef struct predictor {
    const simd_table *simd;
    frame coordinates;
    points support;
    int32_t *counting; /* 0, 1, 2 ...: selects all the support vectors, or all of a batch */
    placed_machine *machines;
    int64_t longest_machine;
    bool float_is_safe;
    double *weights; /* linear kernel: w[feature * machine_count + machine]; NULL if too large */
} predictor;

enum { MOST_BATCH_ROWS = 3 * ROW_PADDING };

#endif
