/* LIBSVM, linked into the same program, trained with a model's options. */
#include "library/oracle.h"

#include <math.h>
#include <stdlib.h>

/* LIBSVM keeps kernel values in float, which limits the agreement. */
static const double VALUE_ERROR = 1e-3, OBJECTIVE_ERROR = 1e-5;

static void stay_quiet(const char *text) {
    (void)text;
}

struct svm_problem libsvm_rows(const dataset *data) {
    struct svm_node **rows = ALLOCATE(struct svm_node *, data->rows);
    for (int64_t row = 0; row < data->rows; row++) {
        const sparse_row entries = dataset_row(data, row);
        rows[row] = ALLOCATE(struct svm_node, entries.count + 1);
        for (int64_t k = 0; k < entries.count; k++)
            rows[row][k] = (struct svm_node){entries.indices[k] + 1, entries.values[k]};
        rows[row][entries.count].index = -1;
    }
    return (struct svm_problem){.l = (int)data->rows, .y = data->labels, .x = rows};
}

void libsvm_rows_free(struct svm_problem *rows) {
    for (int row = 0; row < rows->l; row++)
        free(rows->x[row]);
    free(rows->x);
}

/* The two libraries number their formulations and kernels alike. */
struct svm_parameter libsvm_parameters(const wolfe_model *model) {
    const wolfe_options *options = wolfe_model_options(model);
    const reference_kernel kernel = kernel_of(model);
    return (struct svm_parameter){.svm_type = (int)option_int(options, WOLFE_OPTION_FORMULATION),
                                  .kernel_type = (int)kernel.kind,
                                  .degree = (int)kernel.degree,
                                  .gamma = kernel.gamma,
                                  .coef0 = kernel.coef0,
                                  .C = option_real(options, WOLFE_OPTION_COST),
                                  .nu = option_real(options, WOLFE_OPTION_NU),
                                  .p = option_real(options, WOLFE_OPTION_EPSILON),
                                  .eps = option_real(options, WOLFE_OPTION_TOLERANCE),
                                  .probability = (int)option_int(options, WOLFE_OPTION_PROBABILITY),
                                  .cache_size = 100};
}

struct svm_model *libsvm_train(const struct svm_problem *rows,
                               const struct svm_parameter *parameters) {
    svm_set_print_string_function(stay_quiet);
    srand(1); /* NOLINT(cert-msc32-c,cert-msc51-cpp): LIBSVM draws its folds from rand() */
    return svm_train(rows, parameters);
}

static double objective_of(const struct svm_model *oracle, const dataset *training) {
    const int type = oracle->param.svm_type;
    double objective = 0;
    for (int s = 0; s < oracle->l; s++) {
        const double coefficient = oracle->sv_coef[0][s];
        double value = 0;
        svm_predict_values(oracle, oracle->SV[s], &value);
        objective -= coefficient * (value + oracle->rho[0]) / 2;
        if (type == EPSILON_SVR || type == NU_SVR)
            objective += coefficient * training->labels[oracle->sv_indices[s] - 1];
        if (type == C_SVC || type == EPSILON_SVR)
            objective += fabs(coefficient) * (type == C_SVC ? 1 : -oracle->param.p);
    }
    return objective;
}

void assert_libsvm_agrees(const wolfe_model *model, const struct svm_parameter *parameters,
                          const dataset *training, const dataset *test) {
    struct svm_problem rows = libsvm_rows(training), test_rows = libsvm_rows(test);
    struct svm_model *oracle = libsvm_train(&rows, parameters);
    const double objective = objective_of(oracle, training);
    assert_near(wolfe_model_dual_objective(model), objective, OBJECTIVE_ERROR * fabs(objective));

    const double sign = oracle->label && oracle->label[0] < oracle->label[1] ? -1 : 1;
    double *values = decision_values(model, test, CSR_DOUBLE);
    double *predictions = predicted_labels(model, test, DENSE_DOUBLE);
    for (int64_t row = 0; row < test->rows; row++) {
        double value = 0;
        const double prediction = svm_predict_values(oracle, test_rows.x[row], &value);
        assert_near(values[row], sign * value, VALUE_ERROR);
        if (fabs(value) > VALUE_ERROR)
            assert_near(predictions[row], prediction, VALUE_ERROR);
    }
    free(predictions);
    free(values);
    svm_free_and_destroy_model(&oracle);
    libsvm_rows_free(&test_rows);
    libsvm_rows_free(&rows);
}
