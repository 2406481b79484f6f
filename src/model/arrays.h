/* Predicting from a caller's arrays in LIBSVM's layout, with nothing prepared beforehand. */
#ifndef WOLFE_MODEL_ARRAYS_H
#define WOLFE_MODEL_ARRAYS_H

#include "model/model.h"

static inline bool has_classes(const wolfe_arrays *arrays) {
    return arrays->formulation == WOLFE_C_SVC || arrays->formulation == WOLFE_NU_SVC;
}

/* As wolfe_arrays_predict, for arguments that have been checked. */
wolfe_status wolfe_predict_from_arrays(const wolfe_arrays *arrays, const wolfe_node *row,
                                       double *label, double *scores, double *probabilities);

#endif
