/* What a model derives from its support vectors in order to predict. */
#ifndef WOLFE_MODEL_PREDICTOR_H
#define WOLFE_MODEL_PREDICTOR_H

#include "base/rooms.h"
#include "kernel/row.h"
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

    /* A lone RBF machine's batches keep no kernel values. Summing each sign's terms apart gives the
     * size that bounds their error. */
    bool has_signs;
    machine by_sign[2]; /* the negative terms, and the positive */
    double most_sensitivity;

    /* For a few rows at a time. There is no index with weights, or for an external kernel. */
    indexed_points indexed;
    rooms workspaces;
} predictor;

enum { MOST_BATCH_ROWS = 3 * ROW_PADDING };

/* The doubles that one row's kernel values take to compute. */
static inline int64_t row_space(const predictor *ready) {
    if (ready->indexed.placed)
        return wolfe_kernel_row_space(&ready->indexed);
    return ready->weights ? 0 : 2 * ready->support.in[WOLFE_DOUBLE].count + 1;
}

/* The doubles that it takes to turn one row's decision values into any other output. */
static inline int64_t output_space(const wolfe_model *model) {
    return model->class_count * (model->options.probability ? model->class_count + 2 : 2);
}

#endif
