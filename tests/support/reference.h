/* A model's decision functions, evaluated from their definition in plain double precision. */
#ifndef WOLFE_TESTS_REFERENCE_H
#define WOLFE_TESTS_REFERENCE_H

#include "support/dataset.h"

typedef struct {
    wolfe_kernel kind;
    double gamma, coef0, degree;
} reference_kernel;

reference_kernel kernel_of(const wolfe_model *model);
double kernel_value(const reference_kernel *kernel, sparse_row x, sparse_row y);

/* One machine of a trained model. It borrows the training rows. */
typedef struct {
    reference_kernel kernel;
    const dataset *training;
    double negative, positive; /* labels */
    double bias;
    double *coefficients; /* y alpha for every training row */
} reference_machine;

reference_machine machine_of(const wolfe_model *model, const dataset *training, int64_t machine);
void machine_free(reference_machine *machine);

/* sum(coefficient K(s, x)), without b. */
double kernel_sum(const reference_machine *machine, sparse_row x);

/* |b| + sum |coefficient| sqrt(|K(x, x) K(s, s)|), the unit of a decision value's error. */
double decision_scale(const reference_machine *machine, sparse_row x);

#endif
