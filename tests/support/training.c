/* Short forms of the library's calls. */
#include "support/training.h"

#include "support/assertions.h"

#include <stdio.h>
#include <stdlib.h>

settings_text settings_of(const char *format, ...) {
    settings_text result;
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(result.text, sizeof result.text, format, values);
    va_end(values);
    assert_in_range(length, 0, sizeof result.text - 1);
    return result;
}

wolfe_options *options_from(const char *settings) {
    wolfe_options *options = NULL;
    assert_ok(wolfe_options_create(&options));
    char name[32], value[64];
    for (int used = 0; sscanf(settings, " %31[^= ]=%63s %n", name, value, &used) == 2;
         settings += used)
        assert_ok(wolfe_options_set(options, name, value));
    assert_string_equal(settings, "");
    return options;
}

int64_t option_int(const wolfe_options *options, wolfe_option key) {
    int64_t value = 0;
    assert_ok(wolfe_options_get_int(options, key, &value));
    return value;
}

double option_real(const wolfe_options *options, wolfe_option key) {
    double value = 0;
    assert_ok(wolfe_options_get_real(options, key, &value));
    return value;
}

wolfe_status try_training(const dataset *data, storage form, const char *settings,
                          wolfe_model **model) {
    wolfe_options *options = options_from(settings);
    const wolfe_status status = try_training_with(data, form, options, model);
    wolfe_options_free(options);
    return status;
}

wolfe_status try_training_with(const dataset *data, storage form, const wolfe_options *options,
                               wolfe_model **model) {
    view handles = view_create(data, form);
    const wolfe_status status = wolfe_train(handles.problem, options, model);
    view_free(&handles);
    return status;
}

wolfe_model *train_with(const dataset *data, storage form, const wolfe_options *options) {
    wolfe_model *model = NULL;
    assert_ok(try_training_with(data, form, options, &model));
    return model;
}

wolfe_model *train_on(const dataset *data, storage form, const char *settings) {
    wolfe_model *model = NULL;
    assert_ok(try_training(data, form, settings, &model));
    return model;
}

typedef wolfe_status prediction_call(const wolfe_model *, const wolfe_matrix *,
                                     const wolfe_options *, double *, int64_t);

static double *outputs_of(prediction_call *call, int64_t per_row, const wolfe_model *model,
                          const dataset *data, storage form) {
    view handles = view_create(data, form);
    const int64_t count = data->rows * per_row;
    double *outputs = ALLOCATE(double, count);
    assert_ok(call(model, handles.matrix, NULL, outputs, count));
    view_free(&handles);
    return outputs;
}

double *predicted_labels(const wolfe_model *model, const dataset *data, storage form) {
    return outputs_of(wolfe_predict, 1, model, data, form);
}

double *decision_values(const wolfe_model *model, const dataset *data, storage form) {
    return outputs_of(wolfe_decision_values, wolfe_model_machine_count(model), model, data, form);
}

double *probabilities_of(const wolfe_model *model, const dataset *data, storage form) {
    const int64_t classes = wolfe_model_class_count(model);
    return outputs_of(wolfe_probabilities, classes > 0 ? classes : 1, model, data, form);
}

double *class_scores_of(const wolfe_model *model, const dataset *data, storage form) {
    return outputs_of(wolfe_class_scores, wolfe_model_class_count(model), model, data, form);
}

double *machine_coefficients(const wolfe_model *model, int64_t machine) {
    const int64_t count = wolfe_model_support_count(model);
    double *coefficients = ALLOCATE(double, count);
    assert_ok(wolfe_model_coefficients(model, machine, coefficients, count));
    return coefficients;
}

double machine_bias(const wolfe_model *model, int64_t machine) {
    double bias = 0;
    assert_ok(wolfe_model_bias(model, machine, &bias));
    return bias;
}

void assert_same_decisions(const wolfe_model *model, const wolfe_model *expected,
                           const dataset *data, double error) {
    assert_int_equal(wolfe_model_machine_count(model), wolfe_model_machine_count(expected));
    double *values = decision_values(model, data, CSR_DOUBLE);
    double *wanted = decision_values(expected, data, CSR_DOUBLE);
    assert_all_near(values, wanted, data->rows * wolfe_model_machine_count(model), error);
    free(values);
    free(wanted);
}

int64_t count_correct(const wolfe_model *model, const dataset *data, storage form) {
    double *labels = predicted_labels(model, data, form);
    int64_t correct = 0;
    for (int64_t row = 0; row < data->rows; row++)
        correct += labels[row] == data->labels[row];
    free(labels);
    return correct;
}
