/* The KKT conditions of C-SVC. With s = y - sum(y alpha K), alpha is optimal when
 *
 *     max s over rows whose y alpha can rise  <=  b  <=  min s over rows whose y alpha can fall.
 */
#include "support/checker.h"

#include "support/assertions.h"
#include "support/reference.h"
#include "support/training.h"

#include <math.h>

/* Relative errors allowed to sums in double precision, far below any that float could meet. */
static const double SUM_ERROR = 1e-12;

/* +1, -1, or 0 for a row of another class. */
static double side_of(const reference_machine *machine, int64_t row) {
    const double label = machine->training->labels[row];
    return (label == machine->positive) - (label == machine->negative);
}

static double assert_feasible(const reference_machine *machine, double cost) {
    double balance = 0, alpha_sum = 0;
    for (int64_t row = 0; row < machine->training->rows; row++) {
        const double coefficient = machine->coefficients[row];
        const double alpha = side_of(machine, row) * coefficient;
        assert_near(alpha, fabs(coefficient), 0);
        assert_at_most(alpha, cost);
        balance += coefficient;
        alpha_sum += alpha;
    }
    assert_near(balance, 0, SUM_ERROR * alpha_sum);
    return alpha_sum;
}

/* The largest |K(x, x)|, and at least 1. */
static double kernel_size(const reference_machine *machine) {
    double size = 1;
    for (int64_t row = 0; row < machine->training->rows; row++) {
        const sparse_row x = dataset_row(machine->training, row);
        size = fmax(size, fabs(kernel_value(&machine->kernel, x, x)));
    }
    return size;
}

certificate check_machine(const wolfe_model *model, const dataset *training, int64_t index) {
    const double cost = option_real(wolfe_model_options(model), WOLFE_OPTION_COST);
    reference_machine machine = machine_of(model, training, index);
    certificate result = {.alpha_sum = assert_feasible(&machine, cost)};
    result.rounding = SUM_ERROR * (1 + result.alpha_sum * kernel_size(&machine));

    double least_bias = -INFINITY, most_bias = INFINITY, free_sum = 0;
    for (int64_t row = 0; row < training->rows; row++) {
        const double y = side_of(&machine, row), alpha = y * machine.coefficients[row];
        if (y == 0)
            continue;
        const double sum = kernel_sum(&machine, dataset_row(training, row));
        assert_true(isfinite(sum));
        result.objective += alpha * (1 - y * sum / 2);
        if (y > 0 ? alpha < cost : alpha > 0)
            least_bias = fmax(least_bias, y - sum);
        if (y > 0 ? alpha > 0 : alpha < cost)
            most_bias = fmin(most_bias, y - sum);
        if (alpha > 0 && alpha < cost) {
            free_sum += y - sum;
            result.free_count++;
        }
        result.at_bound += alpha == cost;
    }
    result.gap = fmax(0, least_bias - most_bias);
    result.bias =
        result.free_count ? free_sum / (double)result.free_count : (least_bias + most_bias) / 2;
    machine_free(&machine);
    return result;
}

double assert_honest(const wolfe_model *model, const dataset *training) {
    double gap = 0, gap_error = 0, objective = 0, objective_error = 0;
    assert_true(wolfe_model_machine_count(model) > 0);
    for (int64_t machine = 0; machine < wolfe_model_machine_count(model); machine++) {
        const certificate found = check_machine(model, training, machine);
        assert_near(machine_bias(model, machine), found.bias, found.rounding);
        gap = fmax(gap, found.gap);
        gap_error = fmax(gap_error, 2 * found.rounding);
        objective += found.objective;
        objective_error += found.alpha_sum * found.rounding;
    }
    assert_near(wolfe_model_kkt_violation(model), gap, gap_error);
    assert_near(wolfe_model_dual_objective(model), objective, objective_error);
    return gap;
}

void assert_certified(const wolfe_model *model, const dataset *training) {
    const double gap = assert_honest(model, training);
    assert_at_most(gap, option_real(wolfe_model_options(model), WOLFE_OPTION_TOLERANCE));
    assert_true(wolfe_model_converged(model));
}
