/* Labels and decision values for any number of rows, on threads. */
#ifndef WOLFE_MODEL_PREDICT_H
#define WOLFE_MODEL_PREDICT_H

#include "model/model.h"

typedef enum prediction {
    PREDICT_LABELS,
    PREDICT_DECISION_VALUES,
    PREDICT_CLASS_SCORES,
    PREDICT_PROBABILITIES
} prediction;

/* One-class has one score, f(x), and one probability. */
static inline int64_t outputs_per_row(const wolfe_model *model, prediction kind) {
    if (kind == PREDICT_LABELS || model->class_count == 0)
        return 1;
    return kind == PREDICT_DECISION_VALUES ? model->machine_count : model->class_count;
}

wolfe_status wolfe_model_predict(const wolfe_model *model, const wolfe_matrix *rows,
                                 prediction kind, int threads, double *outputs);

#endif
