/* The public functions that read a model, and the version. */
#include "api/arguments.h"
#include "base/version.h"
#include "model/linear.h"
#include "model/predictor.h"

#include <math.h>

const char *wolfe_version_string(void) {
    return VERSION_TEXT;
}

const wolfe_options *wolfe_model_options(const wolfe_model *model) {
    return model ? &model->options : NULL;
}

wolfe_status wolfe_model_set_kernel_callback(wolfe_model *model, wolfe_kernel_callback callback,
                                             void *user) {
    REQUIRE(model);
    REQUIRE(callback);
    if (model->options.kernel != WOLFE_CALLBACK)
        return FAIL(WOLFE_ERROR_ARGUMENT, "the model was not trained with a callback kernel");
    model->options.kernel_callback = callback;
    model->options.kernel_user = user;
    wolfe_frame_set_kernel(&model->predictor->coordinates, &model->options);
    return WOLFE_OK;
}

int64_t wolfe_model_columns(const wolfe_model *model) {
    return model ? model->support.columns : 0;
}

int64_t wolfe_model_class_count(const wolfe_model *model) {
    return model ? model->class_count : 0;
}

const double *wolfe_model_classes(const wolfe_model *model) {
    return model ? model->classes : NULL;
}

int64_t wolfe_model_support_count(const wolfe_model *model) {
    return model ? model->support.rows : 0;
}

const wolfe_matrix *wolfe_model_support_vectors(const wolfe_model *model) {
    return model ? &model->support : NULL;
}

const int64_t *wolfe_model_support_rows(const wolfe_model *model) {
    return model ? model->support_rows : NULL;
}

int64_t wolfe_model_machine_count(const wolfe_model *model) {
    return model ? model->machine_count : 0;
}

wolfe_status wolfe_model_machine_labels(const wolfe_model *model, int64_t machine_index,
                                        double *negative, double *positive) {
    REQUIRE(model);
    REQUIRE(negative);
    REQUIRE(positive);
    TRY(check_index("machine", machine_index, model->machine_count));
    const machine *sides = &model->machines[machine_index];
    *negative = sides->negative == THE_REST ? NAN : model->classes[sides->negative];
    *positive = model->class_count == 0 ? NAN : model->classes[sides->positive];
    return WOLFE_OK;
}

wolfe_status wolfe_model_coefficients(const wolfe_model *model, int64_t machine_index,
                                      double *coefficients, int64_t capacity) {
    REQUIRE(model);
    TRY(check_index("machine", machine_index, model->machine_count));
    TRY(clear_buffer(coefficients, capacity, model->support.rows));
    const machine *terms = &model->machines[machine_index];
    for (int64_t t = 0; t < terms->term_count; t++)
        coefficients[terms->support[t]] = terms->coefficient[t];
    return WOLFE_OK;
}

wolfe_status wolfe_model_bias(const wolfe_model *model, int64_t machine_index, double *bias) {
    REQUIRE(model);
    REQUIRE(bias);
    TRY(check_index("machine", machine_index, model->machine_count));
    *bias = model->machines[machine_index].bias;
    return WOLFE_OK;
}

wolfe_status wolfe_model_weights(const wolfe_model *model, int64_t machine_index, double *weights,
                                 int64_t capacity) {
    REQUIRE(model);
    TRY(check_index("machine", machine_index, model->machine_count));
    if (model->options.kernel != WOLFE_LINEAR)
        return FAIL(WOLFE_ERROR_UNSUPPORTED, "only a model with the linear kernel has a vector w");
    TRY(clear_buffer(weights, capacity, model->support.columns));
    const frame *coordinates = &model->predictor->coordinates;
    arena memory = {0};
    double *by_feature = NEW_ZEROS(&memory, double, coordinates->dimension);
    if (!by_feature)
        return WOLFE_ERROR_MEMORY;
    wolfe_add_weights(&model->predictor->support, &model->machines[machine_index], 1, by_feature);
    for (int64_t k = 0; k < coordinates->dimension; k++)
        if (column_of(coordinates, k) >= 0 && column_of(coordinates, k) < model->support.columns)
            weights[column_of(coordinates, k)] = by_feature[k];
    wolfe_arena_release(&memory);
    return WOLFE_OK;
}

double wolfe_model_laplace_scale(const wolfe_model *model) {
    return model && model->options.probability && is_regression(&model->options)
               ? model->laplace_scale
               : NAN;
}

int wolfe_model_converged(const wolfe_model *model) {
    return model && model->record.converged;
}

double wolfe_model_kkt_violation(const wolfe_model *model) {
    return model ? model->record.kkt_violation : NAN;
}

double wolfe_model_dual_objective(const wolfe_model *model) {
    return model ? model->record.dual_objective : NAN;
}

int64_t wolfe_model_iterations(const wolfe_model *model) {
    return model ? model->record.iterations : 0;
}
