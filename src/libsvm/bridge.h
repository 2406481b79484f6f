/* What the drop-in's files share: the passage between LIBSVM's structs and Wolfe's handles. A
 * function that returns false or NULL has printed the reason. */
#ifndef WOLFE_LIBSVM_BRIDGE_H
#define WOLFE_LIBSVM_BRIDGE_H

#include "svm.h"

#include <stdbool.h>
#include <wolfe/svm.h>

#define HAS_DENSITY_MARKS (LIBSVM_VERSION >= 330)

static inline bool is_classifier(const struct svm_parameter *param) {
    return param->svm_type == C_SVC || param->svm_type == NU_SVC;
}

static inline bool is_regressor(const struct svm_parameter *param) {
    return param->svm_type == EPSILON_SVR || param->svm_type == NU_SVR;
}

/* ---- messages.c ------------------------------------------------------------------------------ */

/* To the caller's print function. */
void wolfe_libsvm_inform(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* One line to standard error; it returns false. */
bool wolfe_libsvm_complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints the message of any status but WOLFE_OK, and tells whether there is a result. */
bool wolfe_libsvm_succeeded(wolfe_status status);

/* Zeros from calloc, as callers free a model's arrays themselves; not NULL for a count of 0. */
void *wolfe_libsvm_allocate(int64_t count, size_t size);

/* ---- classes.c ------------------------------------------------------------------------------- */

/* The classes in LIBSVM's order. Without classes, all rows are in the first. */
typedef struct class_list {
    int count;
    int *labels, *sizes; /* by class */
    int *class_of;       /* by row */
} class_list;

/* Free the list whatever the result. */
bool wolfe_libsvm_find_classes(const struct svm_problem *prob, const struct svm_parameter *param,
                               class_list *classes);
void wolfe_libsvm_free_classes(class_list *classes);

/* ---- parameter.c and problem.c --------------------------------------------------------------- */

/* A problem and its parameters as Wolfe takes them. Each label is the class's place in the list, so
 * Wolfe's sorted order is LIBSVM's. */
typedef struct job {
    class_list classes;
    int64_t rows; /* those past the caller's are padding, with a weight of 0 */
    double *values;
    int32_t *indices;
    int64_t *offsets;
    wolfe_problem *problem;
    wolfe_options *options;
} job;

bool wolfe_libsvm_set_options(const struct svm_parameter *param, const class_list *classes,
                              wolfe_options *options);

/* Close the job whatever the result. */
bool wolfe_libsvm_open_job(const struct svm_problem *prob, const struct svm_parameter *param,
                           job *work);
void wolfe_libsvm_close_job(job *work);

/* ---- model.c --------------------------------------------------------------------------------- */

/* A view of the model as it now stands. */
wolfe_arrays wolfe_libsvm_arrays_of(const struct svm_model *model);

/* With a problem, the model's vectors are its rows; with NULL, they are copied. */
struct svm_model *wolfe_libsvm_model_of(const wolfe_arrays *arrays, const struct svm_problem *prob);

#endif
