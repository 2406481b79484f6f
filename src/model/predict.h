/* Labels and decision values for any number of rows, on threads. */
#ifndef WOLFE_MODEL_PREDICT_H
#define WOLFE_MODEL_PREDICT_H

#include "model/model.h"

typedef enum prediction { PREDICT_LABELS, PREDICT_DECISION_VALUES } prediction;

static inline int64_t outputs_per_row(const wolfe_model *model, prediction kind) {
    return kind == PREDICT_LABELS ? 1 : model->machine_count;
}

wolfe_status wolfe_model_predict(const wolfe_model *model, const wolfe_matrix *rows,
                                 prediction kind, int threads, double *outputs);

#endif
