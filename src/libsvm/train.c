/* Training, and the summary that it prints. */
#include "bridge.h"

#include <inttypes.h>

/* One class makes no pair, so there is nothing to solve. */
static struct svm_model *lone_class(const struct svm_problem *prob,
                                    const struct svm_parameter *param, const class_list *classes) {
    wolfe_libsvm_inform("WARNING: the training data has only one class\n");
    const double none = 0, *sigmoids = param->probability ? &none : NULL;
    const wolfe_arrays arrays = {.class_count = 1,
                                 .labels = classes->labels,
                                 .class_sizes = &(int32_t){0},
                                 .rho = &none,
                                 .prob_a = sigmoids,
                                 .prob_b = sigmoids};
    return wolfe_libsvm_model_of(&arrays, prob);
}

static void summarise(const wolfe_model *trained, const wolfe_arrays *arrays) {
    wolfe_libsvm_inform("optimization finished, #iter = %" PRId64 "\n",
                        wolfe_model_iterations(trained));
    if (arrays->class_count == 2)
        wolfe_libsvm_inform("obj = %f, rho = %f\n", -wolfe_model_dual_objective(trained),
                            *arrays->rho);
    wolfe_libsvm_inform("Total nSV = %d\n", arrays->support_count);
}

/* Where one-class probabilities cannot be fitted, LIBSVM gives the model without them. */
static wolfe_status train(const struct svm_parameter *param, const job *work,
                          wolfe_model **trained) {
    const wolfe_status status = wolfe_train(work->problem, work->options, trained);
    if (status != WOLFE_ERROR_DATA || param->svm_type != ONE_CLASS || !param->probability)
        return status;
    wolfe_libsvm_complain("WARNING: no probabilities: %s", wolfe_last_error());
    wolfe_options_set_int(work->options, WOLFE_OPTION_PROBABILITY, 0);
    return wolfe_train(work->problem, work->options, trained);
}

static struct svm_model *solve(const struct svm_problem *prob, const struct svm_parameter *param,
                               const job *work) {
    wolfe_model *trained = NULL;
    wolfe_arrays *arrays = NULL;
    struct svm_model *model = NULL;
    if (wolfe_libsvm_succeeded(train(param, work, &trained)) &&
        wolfe_libsvm_succeeded(wolfe_model_to_arrays(trained, &arrays))) {
        summarise(trained, arrays);
        if (arrays->labels)
            arrays->labels = work->classes.labels;
        model = wolfe_libsvm_model_of(arrays, prob);
    }
    wolfe_arrays_free(arrays);
    wolfe_model_free(trained);
    return model;
}

struct svm_model *svm_train(const struct svm_problem *prob, const struct svm_parameter *param) {
    job work;
    struct svm_model *model = NULL;
    if (wolfe_libsvm_open_job(prob, param, &work))
        model = is_classifier(param) && work.classes.count == 1
                    ? lone_class(prob, param, &work.classes)
                    : solve(prob, param, &work);
    wolfe_libsvm_close_job(&work);
    if (model)
        model->param = *param;
    return model;
}
