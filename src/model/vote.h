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
    /* Either of these tightens an RBF model's error bound. Their values are NULL if not at hand. */
    matrix_row kernel;  /* with each support vector */
    const double *size; /* a lone machine's sum(|coefficient| K) */
} row_values;

static inline double value_of(row_values row, int64_t machine_index) {
    return row.values[machine_index * row.stride];
}

/* Stores the label and returns true, unless values within the error bounds would give another.
 * `workspace` has two values per class. */
bool wolfe_decide_label(const wolfe_model *model, const row_values *row, double *workspace,
                        double *label);

/* For one-vs-one. `workspace` has a value per class. */
void wolfe_score_classes(const wolfe_model *model, row_values row, double *workspace,
                         double *scores);

#endif
