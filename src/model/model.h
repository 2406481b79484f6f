/* A trained model: decision functions over one shared set of support vectors. */
#ifndef WOLFE_MODEL_MODEL_H
#define WOLFE_MODEL_MODEL_H

#include "data/matrix.h"
#include "options/options.h"

enum { MAX_CLASSES = 4096 };

/* One decision function, f(x) = sum(coefficient[t] K(support[t], x)) + bias. It votes for the class
 * `positive` if f > 0, for `negative` if f < 0, and for the later of the two if f = 0. */
typedef struct machine {
    int32_t negative, positive; /* class numbers; `positive` has the larger label */
    int64_t term_count;
    int32_t *support;    /* rows of the model's support vectors, strictly rising */
    double *coefficient; /* y alpha, never 0 */
    double bias;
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

    int64_t class_count;
    double *classes; /* distinct labels; their order settles ties */

    /* Doubles; dense and contiguous if the training rows were dense, otherwise sparse. Its columns
     * and numbering are those of the training rows. */
    wolfe_matrix support;
    int32_t *support_class;
    int64_t *support_rows; /* rising; NULL for a model from LIBSVM's format, which has no record */

    int64_t machine_count;
    machine *machines; /* the pairs of classes (0, 1), (0, 2) ... (1, 2) ... */

    struct predictor *predictor; /* derived from the rest by wolfe_model_finish */
};

/* An empty model with default options and no record, or NULL with the message set. Fill it in from
 * its own arena, then finish it. wolfe_model_free releases it at any stage. */
wolfe_model *wolfe_model_new(void);

/* Makes one machine, with its two classes and no terms, for each pair of model->classes. */
wolfe_status wolfe_model_pair_classes(wolfe_model *model);

/* Readies a filled-in model for prediction. It trusts the invariants above, and that every number
 * is finite. */
wolfe_status wolfe_model_finish(wolfe_model *model, int threads);

#endif
