/* A trained model: decision functions over one shared set of support vectors. */
#ifndef WOLFE_MODEL_MODEL_H
#define WOLFE_MODEL_MODEL_H

#include "data/matrix.h"
#include "data/schema.h"
#include "options/options.h"

enum { MAX_CLASSES = 4096, THE_REST = -1, DENSITY_MARKS = 10 };

/* One decision function, f(x) = sum(coefficient[t] K(support[t], x)) + bias. For a pair of classes
 * it votes for `positive` if f > 0, for `negative` if f < 0, and for the later of the two if f = 0.
 */
typedef struct machine {
    /* Class numbers. In a pair, `positive` has the larger label. `negative` is THE_REST for
     * one-vs-rest, and for regression and one-class, where `positive` is 0. */
    int32_t negative, positive;
    int64_t term_count;
    int32_t *support;    /* rows of the model's support vectors, strictly rising */
    double *coefficient; /* y alpha, never 0 */
    double bias;
    /* With probabilities: P(positive) = 1 / (1 + exp(-(slope f + intercept))). */
    double slope, intercept;
} machine;

/* How training ended, over all machines. Without a record: false, NaN, NaN and 0. */
typedef struct training_record {
    bool converged;
    double kkt_violation, dual_objective;
    int64_t iterations;
} training_record;

struct wolfe_model {
    arena memory;          /* owns this struct and all that it points to */
    wolfe_options options; /* those that define a model; gamma is the value in use, even if 0 */
    training_record record;
    const wolfe_schema *schema; /* NULL unless it was trained on a table */

    int64_t class_count; /* 0 for regression and one-class */
    double *classes;     /* distinct labels; their order settles ties */

    /* Doubles; dense and contiguous if the training rows were dense, otherwise sparse. Its columns
     * and numbering are those of the training rows, which are not scaled. For a precomputed kernel
     * see wolfe_copy_serials. */
    wolfe_matrix support;
    int32_t *support_class; /* all 0 if there are no classes */
    int64_t *support_rows;  /* rising; NULL for a model from LIBSVM's format, which has no record */

    int64_t machine_count;
    machine *machines; /* as wolfe_model_make_machines lays them out */

    /* With options.probability. Regression: the scale of the errors' Laplace distribution.
     * One-class: the values of f, rising, at which the probability steps up by a tenth. */
    double laplace_scale, density_marks[DENSITY_MARKS];

    struct predictor *predictor; /* derived from the rest by wolfe_model_finish */
};

/* An empty model with default options and no record, or NULL with the message set. Fill it in from
 * its own arena, then finish it. wolfe_model_free releases it at any stage. */
wolfe_model *wolfe_model_new(void);

static inline bool is_one_vs_rest(const wolfe_model *model) {
    return model->options.multiclass == WOLFE_ONE_VS_REST && model->class_count > 2;
}

/* The one-vs-one machine for two different classes. */
static inline const machine *machine_between(const wolfe_model *model, int64_t a, int64_t b) {
    const int64_t first = a < b ? a : b, second = a < b ? b : a;
    return &model->machines[first * (2 * model->class_count - first - 1) / 2 + second - first - 1];
}

/* Makes the machines that the options and classes call for, with their sides and no terms: one for
 * each pair of classes (0, 1), (0, 2) ... (1, 2) ..., one for each class, or just one. */
wolfe_status wolfe_model_make_machines(wolfe_model *model);

/* What a linear machine's bias holds before the model is finished; afterwards it is b. */
typedef enum bias_kind {
    BIAS_PLAIN,        /* b */
    BIAS_AT_FIRST_TERM /* f at its first support vector, which is the same in every frame */
} bias_kind;

/* Readies a filled-in model for prediction. It trusts the invariants above, and that every number
 * is finite. */
wolfe_status wolfe_model_finish(wolfe_model *model, bias_kind given, int threads);

#endif
