/* Checking LIBSVM's parameters, with the answers that its callers know, and making them options. */
#include "bridge.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Wolfe would drop a class of weight 0. LIBSVM keeps it, and never predicts it. */
static const double NO_WEIGHT = 1e-12;
static const double MOST_CACHE_MB = 1e9;

static bool uses_gamma(const struct svm_parameter *param) {
    return param->kernel_type != LINEAR && param->kernel_type != PRECOMPUTED;
}

static bool uses_cost(const struct svm_parameter *param) {
    return param->svm_type == C_SVC || is_regressor(param);
}

static bool uses_nu(const struct svm_parameter *param) {
    return param->svm_type != C_SVC && param->svm_type != EPSILON_SVR;
}

/* The smallest class against the largest is the pair that allows the least nu. */
static const char *check_nu(const struct svm_problem *prob, const struct svm_parameter *param) {
    class_list classes;
    const bool found = wolfe_libsvm_find_classes(prob, param, &classes);
    double least = prob->l, most = 0;
    for (int c = 0; c < classes.count; c++) {
        least = fmin(least, classes.sizes[c]);
        most = fmax(most, classes.sizes[c]);
    }
    wolfe_libsvm_free_classes(&classes);
    if (!found)
        return "the classes could not be counted";
    return param->nu * (least + most) / 2 > least ? "specified nu is infeasible" : NULL;
}

const char *svm_check_parameter(const struct svm_problem *prob, const struct svm_parameter *param) {
    if (param->svm_type < C_SVC || param->svm_type > NU_SVR)
        return "unknown svm type";
    if (param->kernel_type < LINEAR || param->kernel_type > PRECOMPUTED)
        return "unknown kernel type";
    if (uses_gamma(param) && param->gamma < 0)
        return "gamma < 0";
    if (param->kernel_type == POLY && param->degree < 0)
        return "degree of polynomial kernel < 0";
    if (param->cache_size <= 0)
        return "cache_size <= 0";
    if (param->eps <= 0)
        return "eps <= 0";
    if (uses_cost(param) && param->C <= 0)
        return "C <= 0";
    if (uses_nu(param) && (param->nu <= 0 || param->nu > 1))
        return "nu <= 0 or nu > 1";
    if (param->svm_type == EPSILON_SVR && param->p < 0)
        return "p < 0";
    if (param->shrinking != 0 && param->shrinking != 1)
        return "shrinking != 0 and shrinking != 1";
    if (param->probability != 0 && param->probability != 1)
        return "probability != 0 and probability != 1";
    if (!HAS_DENSITY_MARKS && param->probability && param->svm_type == ONE_CLASS)
        return "one-class SVM probability output not supported yet";
    return param->svm_type == NU_SVC ? check_nu(prob, param) : NULL;
}

void svm_destroy_param(struct svm_parameter *param) {
    free(param->weight_label);
    free(param->weight);
}

static bool set_int(wolfe_options *options, wolfe_option key, int value) {
    return wolfe_libsvm_succeeded(wolfe_options_set_int(options, key, value));
}

static bool set_real(wolfe_options *options, wolfe_option key, double value) {
    return wolfe_libsvm_succeeded(wolfe_options_set_real(options, key, value));
}

/* A gamma of 0 is meant literally, where Wolfe would choose one. */
static bool set_kernel(const struct svm_parameter *param, wolfe_options *options) {
    const int kernel = param->kernel_type;
    if (kernel > PRECOMPUTED)
        return wolfe_libsvm_complain("ERROR: there is no kernel_type %d", kernel);
    return set_int(options, WOLFE_OPTION_KERNEL, kernel) &&
           (!uses_gamma(param) ||
            set_real(options, WOLFE_OPTION_GAMMA, param->gamma == 0 ? DBL_MIN : param->gamma)) &&
           (kernel != POLY || set_int(options, WOLFE_OPTION_DEGREE, param->degree)) &&
           ((kernel != POLY && kernel != SIGMOID) ||
            set_real(options, WOLFE_OPTION_COEF0, param->coef0));
}

/* Weights for one label multiply, and only C_SVC uses them. */
static bool set_weights(const struct svm_parameter *param, const class_list *classes,
                        wolfe_options *options) {
    for (int k = 0; k < param->nr_weight; k++) {
        const int label = param->weight_label[k];
        int c = 0;
        while (c < classes->count && classes->labels[c] != label)
            c++;
        double weight = 1;
        for (int j = 0; j <= k; j++)
            weight *= param->weight_label[j] == label ? param->weight[j] : 1;
        if (c == classes->count)
            wolfe_libsvm_complain("WARNING: class label %d specified in weight is not found",
                                  label);
        else if (param->svm_type == C_SVC && !wolfe_libsvm_succeeded(wolfe_options_set_class_weight(
                                                 options, c, weight == 0 ? NO_WEIGHT : weight)))
            return false;
    }
    return true;
}

bool wolfe_libsvm_set_options(const struct svm_parameter *param, const class_list *classes,
                              wolfe_options *options) {
    const bool probability =
        param->probability && (HAS_DENSITY_MARKS || param->svm_type != ONE_CLASS);
    return set_int(options, WOLFE_OPTION_FORMULATION, param->svm_type) &&
           set_kernel(param, options) &&
           set_real(options, WOLFE_OPTION_CACHE_MB, fmin(param->cache_size, MOST_CACHE_MB)) &&
           set_real(options, WOLFE_OPTION_TOLERANCE, param->eps) &&
           set_int(options, WOLFE_OPTION_SHRINKING, param->shrinking != 0) &&
           set_int(options, WOLFE_OPTION_PROBABILITY, probability) &&
           (!uses_cost(param) || set_real(options, WOLFE_OPTION_COST, param->C)) &&
           (!uses_nu(param) || set_real(options, WOLFE_OPTION_NU, param->nu)) &&
           (param->svm_type != EPSILON_SVR || set_real(options, WOLFE_OPTION_EPSILON, param->p)) &&
           (!is_classifier(param) || set_weights(param, classes, options));
}
