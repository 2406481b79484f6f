/* Reading a svm_model, and predicting from it. Callers change one freely, so nothing is kept. */
#include "bridge.h"

#include <math.h>

int svm_get_svm_type(const struct svm_model *model) {
    return model->param.svm_type;
}

int svm_get_nr_class(const struct svm_model *model) {
    return model->nr_class;
}

int svm_get_nr_sv(const struct svm_model *model) {
    return model->l;
}

void svm_get_labels(const struct svm_model *model, int *label) {
    for (int c = 0; model->label && c < model->nr_class; c++)
        label[c] = model->label[c];
}

void svm_get_sv_indices(const struct svm_model *model, int *sv_indices) {
    for (int i = 0; model->sv_indices && i < model->l; i++)
        sv_indices[i] = model->sv_indices[i];
}

int svm_check_probability_model(const struct svm_model *model) {
    if (model->param.svm_type == ONE_CLASS)
        return wolfe_libsvm_arrays_of(model).density_marks != NULL;
    return model->probA && (is_regressor(&model->param) || model->probB);
}

double svm_get_svr_probability(const struct svm_model *model) {
    if (is_regressor(&model->param) && model->probA)
        return *model->probA;
    wolfe_libsvm_complain("ERROR: this is not a regression model with probabilities");
    return 0;
}

static double predict(const struct svm_model *model, const struct svm_node *x, double *scores,
                      double *probabilities) {
    const wolfe_arrays arrays = wolfe_libsvm_arrays_of(model);
    double label = NAN;
    wolfe_libsvm_succeeded(
        wolfe_arrays_predict(&arrays, (const wolfe_node *)x, &label, scores, probabilities));
    return label;
}

double svm_predict(const struct svm_model *model, const struct svm_node *x) {
    return predict(model, x, NULL, NULL);
}

double svm_predict_values(const struct svm_model *model, const struct svm_node *x,
                          double *dec_values) {
    return predict(model, x, dec_values, NULL);
}

double svm_predict_probability(const struct svm_model *model, const struct svm_node *x,
                               double *prob_estimates) {
    const bool has_them = !is_regressor(&model->param) && svm_check_probability_model(model);
    return predict(model, x, NULL, has_them ? prob_estimates : NULL);
}
