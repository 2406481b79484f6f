/* From one row's decision values to its label and its class scores. */
#ifndef WOLFE_MODEL_VOTE_H
#define WOLFE_MODEL_VOTE_H

#include "model/model.h"

typedef struct row_values {
    const double *values;
    int64_t stride;
    /* The precision that they were computed in, or 0 to take them as exact; the row's sensitivity.
     */
    double roundoff, sensitivity;
    double size; /* sum(|coefficient| K) if the predictor has signs; infinite if it is not known */
} row_values;

static inline double value_of(row_values row, int64_t machine_index) {
    return row.values[machine_index * row.stride];
}

/* Stores the label and returns true, unless values within the error bounds would give another.
 * `workspace` has two values per class. */
bool wolfe_decide_label(const wolfe_model *model, row_values row, double *workspace, double *label);

/* For one-vs-one. `workspace` has a value per class. */
void wolfe_score_classes(const wolfe_model *model, row_values row, double *workspace,
                         double *scores);

#endif
