/* LIBSVM's model format, and the conventions that its reader and its writer share. */
#ifndef WOLFE_IO_LIBSVM_MODEL_H
#define WOLFE_IO_LIBSVM_MODEL_H

#include "base/arithmetic.h"
#include "io/input.h"
#include "io/output.h"
#include "model/model.h"

#include <math.h>

/* Both lists are in the order of LIBSVM's -s and -t, which Wolfe's enumerations follow. A name
 * whose number the option table refuses is one that Wolfe lacks. */
static inline const char *libsvm_formulation_name(int64_t formulation) {
    static const char *const NAMES[] = {"c_svc", "nu_svc", "one_class", "epsilon_svr", "nu_svr"};
    return formulation < (int64_t)(sizeof NAMES / sizeof *NAMES) ? NAMES[formulation] : NULL;
}

static inline const char *libsvm_kernel_name(int64_t kernel) {
    static const char *const NAMES[] = {"linear", "polynomial", "rbf", "sigmoid", "precomputed"};
    return kernel < (int64_t)(sizeof NAMES / sizeof *NAMES) ? NAMES[kernel] : NULL;
}

/* Whether a header must give the degree, gamma or coef0. */
static inline bool libsvm_needs(int64_t kernel, wolfe_option parameter) {
    return kernel == WOLFE_POLYNOMIAL ||
           (kernel == WOLFE_SIGMOID && parameter != WOLFE_OPTION_DEGREE) ||
           (kernel == WOLFE_RBF && parameter == WOLFE_OPTION_GAMMA);
}

/* LIBSVM's score is positive for the earlier class, and Wolfe's f for the larger label:
 * score = sign * f. Without classes they are the same. Its P(earlier class) is
 * 1 / (1 + exp(A score + B)), so A = -slope and B = -sign * intercept. */
static inline double libsvm_sign(const machine *function) {
    return function->negative == THE_REST || function->positive < function->negative ? 1 : -1;
}

/* The arrays are all in `owner`. */
wolfe_status wolfe_make_libsvm_arrays(const wolfe_model *model, arena *owner, wolfe_arrays *arrays);

wolfe_status wolfe_write_libsvm_arrays(const wolfe_arrays *arrays, output *sink);
wolfe_status wolfe_write_libsvm_model(const wolfe_model *model, output *sink);

/* Fills in a new model, all but its predictor. */
wolfe_status wolfe_read_libsvm_model(input *source, wolfe_model *model);

#endif
