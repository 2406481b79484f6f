/* The options, and the one table that describes them to C, the program and the model format. */
#ifndef WOLFE_OPTIONS_OPTIONS_H
#define WOLFE_OPTIONS_OPTIONS_H

#include "data/scaler.h"

#include <stdbool.h>
#include <stddef.h>
#include <wolfe/svm.h>

/* Distinct labels, and a weight of 0 or more for each. */
typedef struct class_weights {
    int64_t count;
    double *labels, *weights;
} class_weights;

/* The hyperparameters that a search may vary, the fastest first. */
enum { AXIS_GAMMA, AXIS_NU, AXIS_EPSILON, AXIS_COST, GRID_AXES, MAX_AXIS_VALUES = 1000 };

typedef struct grid_axis {
    int64_t count;
    double *values; /* rising */
} grid_axis;

static inline wolfe_option axis_key(int axis) {
    static const wolfe_option KEYS[GRID_AXES] = {WOLFE_OPTION_GAMMA, WOLFE_OPTION_NU,
                                                 WOLFE_OPTION_EPSILON, WOLFE_OPTION_COST};
    return KEYS[axis];
}

/* -1 if the key is none of them. */
static inline int axis_of(wolfe_option key) {
    int axis = GRID_AXES - 1;
    while (axis >= 0 && axis_key(axis) != key)
        axis--;
    return axis;
}

/* Plain data, whose pointers are borrowed. svm.h gives each field's meaning. */
struct wolfe_options {
    int64_t formulation, kernel, degree, slack, multiclass, balanced, probability, seed, scale;
    double gamma, coef0, cost, nu, epsilon, tolerance, cache_mb;
    int64_t shrinking, threads, max_iterations, folds, metric;
    double time_limit;
    wolfe_progress_callback progress;
    void *progress_user;
    wolfe_kernel_callback kernel_callback;
    void *kernel_user;
    const scaler *ranges;  /* read from a range file; they apply while scale is minmax */
    const scaler *scaling; /* the one in use, in a training set or a model; NULL if scale is none */
    class_weights weighted_classes;
    const wolfe_model *warm_start;
    char *checkpoint; /* its path, or NULL */
    double checkpoint_seconds;
    grid_axis grid[GRID_AXES];
};

typedef enum option_type { OPTION_INTEGER, OPTION_REAL } option_type;

typedef struct option_entry {
    const char *name;
    size_t offset;    /* of its int64_t or double in wolfe_options */
    double low, high; /* inclusive */
    const char *range;
    const char *choices; /* names of the values 0, 1 ..., joined by '|'; or NULL */
    const char *initial;
    const char *help;
    option_type type;
    char flag;
    bool defines_model; /* it shapes the answer, so a model keeps it; the others are resources */
} option_entry;

/* NULL unless 1 <= key <= wolfe_option_count(). */
const option_entry *wolfe_option_entry(int64_t key);

static inline bool is_regression(const wolfe_options *options) {
    return options->formulation == WOLFE_EPSILON_SVR || options->formulation == WOLFE_NU_SVR;
}

static inline bool is_classification(const wolfe_options *options) {
    return options->formulation == WOLFE_C_SVC || options->formulation == WOLFE_NU_SVC;
}

/* Whether the caller supplies the kernel's values. */
static inline bool is_external(wolfe_kernel kernel) {
    return kernel == WOLFE_PRECOMPUTED || kernel == WOLFE_CALLBACK;
}

/* Whether the kernel is known to be an inner product. */
static inline bool is_semidefinite(const wolfe_options *options) {
    return options->kernel == WOLFE_LINEAR || options->kernel == WOLFE_RBF ||
           (options->kernel == WOLFE_POLYNOMIAL && (options->coef0 >= 0 || options->degree == 0));
}

/* The bound on alpha in a machine of this many rows. */
static inline double cost_per_row(const wolfe_options *options, double rows) {
    return options->slack == WOLFE_SLACK_MEAN ? options->cost / rows : options->cost;
}

wolfe_options wolfe_default_options(void);

/* The defaults, with the options that define a model taken from `options`. */
wolfe_options wolfe_defining_options(const wolfe_options *options);

/* A hash of all that bears on the result of training, validation or search, bar a callback. */
uint64_t wolfe_options_fingerprint(const wolfe_options *options);

#endif
