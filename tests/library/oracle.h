/* LIBSVM, linked into the same program, trained with a model's options. */
#ifndef WOLFE_TESTS_ORACLE_H
#define WOLFE_TESTS_ORACLE_H

#include "support/support.h"

#include <libsvm/svm.h>

/* It borrows the labels. */
struct svm_problem libsvm_rows(const dataset *data);
void libsvm_rows_free(struct svm_problem *rows);

struct svm_parameter libsvm_parameters(const wolfe_model *model);

/* Quietly, and with the same random numbers each time. The result borrows the rows. */
struct svm_model *libsvm_train(const struct svm_problem *rows,
                               const struct svm_parameter *parameters);

/* LIBSVM finds the model's objective and, on the test rows, its values and predictions. The
 * training rows have at most two classes. */
void assert_libsvm_agrees(const wolfe_model *model, const struct svm_parameter *parameters,
                          const dataset *training, const dataset *test);

#endif
