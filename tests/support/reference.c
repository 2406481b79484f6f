/* Naive kernels, with direct differences, and naive sums of them. */
#include "support/reference.h"

#include "support/assertions.h"
#include "support/training.h"

#include <math.h>
#include <stdlib.h>

reference_kernel kernel_of(const wolfe_model *model) {
    const wolfe_options *options = wolfe_model_options(model);
    return (reference_kernel){.kind = (wolfe_kernel)option_int(options, WOLFE_OPTION_KERNEL),
                              .gamma = option_real(options, WOLFE_OPTION_GAMMA),
                              .coef0 = option_real(options, WOLFE_OPTION_COEF0),
                              .degree = (double)option_int(options, WOLFE_OPTION_DEGREE)};
}

double kernel_value(const reference_kernel *kernel, sparse_row x, sparse_row y) {
    double dot = 0, squared_distance = 0;
    for (int64_t i = 0, j = 0; i < x.count || j < y.count;) {
        const int32_t x_column = i < x.count ? x.indices[i] : INT32_MAX;
        const int32_t y_column = j < y.count ? y.indices[j] : INT32_MAX;
        const double a = x_column <= y_column ? x.values[i++] : 0;
        const double b = y_column <= x_column ? y.values[j++] : 0;
        dot += a * b;
        squared_distance += (a - b) * (a - b);
    }
    switch (kernel->kind) {
    case WOLFE_LINEAR:
        return dot;
    case WOLFE_POLYNOMIAL:
        return pow(kernel->gamma * dot + kernel->coef0, kernel->degree);
    case WOLFE_RBF:
        return exp(-kernel->gamma * squared_distance);
    case WOLFE_SIGMOID:
        return tanh(kernel->gamma * dot + kernel->coef0);
    default:
        return NAN;
    }
}

reference_machine machine_of(const wolfe_model *model, const dataset *training, int64_t machine) {
    reference_machine result = {.kernel = kernel_of(model),
                                .training = training,
                                .bias = machine_bias(model, machine),
                                .coefficients = ALLOCATE(double, training->rows)};
    assert_ok(wolfe_model_machine_labels(model, machine, &result.negative, &result.positive));
    const int64_t *rows = wolfe_model_support_rows(model);
    double *coefficients = machine_coefficients(model, machine);
    for (int64_t s = 0; s < wolfe_model_support_count(model); s++) {
        assert_in_range(rows[s], 0, training->rows - 1);
        result.coefficients[rows[s]] += coefficients[s];
    }
    free(coefficients);
    return result;
}

void machine_free(reference_machine *machine) {
    free(machine->coefficients);
}

double kernel_sum(const reference_machine *machine, sparse_row x) {
    double sum = 0;
    for (int64_t row = 0; row < machine->training->rows; row++)
        if (machine->coefficients[row] != 0)
            sum += machine->coefficients[row] *
                   kernel_value(&machine->kernel, dataset_row(machine->training, row), x);
    return sum;
}

double decision_scale(const reference_machine *machine, sparse_row x) {
    double sum = 0;
    for (int64_t row = 0; row < machine->training->rows; row++) {
        const sparse_row s = dataset_row(machine->training, row);
        if (machine->coefficients[row] != 0)
            sum +=
                fabs(machine->coefficients[row]) * sqrt(fabs(kernel_value(&machine->kernel, s, s)));
    }
    return fabs(machine->bias) + sum * sqrt(fabs(kernel_value(&machine->kernel, x, x)));
}
