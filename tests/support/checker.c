/* The KKT conditions of every formulation. A variable is a row's y alpha, between its bounds; in
 * regression a row has one for each sign. With s = target - sum(y alpha K), they are optimal when
 *
 *     max s over those that can rise  <=  level  <=  min s over those that can fall.
 *
 * The level is b, except that the nu forms have one level for each sign, and b midway. */
#include "support/checker.h"

#include "support/assertions.h"
#include "support/reference.h"
#include "support/training.h"

#include <math.h>

/* Relative errors allowed to sums in double precision, far below any that float could meet. */
static const double SUM_ERROR = 1e-12;

typedef struct {
    reference_machine machine;
    wolfe_formulation formulation;
    bool is_regression, has_two_levels, has_no_tube;
    double cost;       /* the bound on alpha for a weight of 1 */
    double cost_error; /* relative: 0 unless the bound is itself a rounded result */
    double epsilon, alpha_sum;
} dual_problem;

typedef struct {
    double least, most, free_sum, free_count;
} level;

/* Whether a row has a variable of this sign. */
static bool has_side(const dual_problem *dual, int64_t row, int y) {
    const reference_machine *machine = &dual->machine;
    const double label = machine->training->labels[row];
    if (dataset_weight(machine->training, row) == 0)
        return false;
    if (isnan(machine->positive))
        return y > 0 || dual->is_regression;
    if (y > 0)
        return label == machine->positive;
    return isnan(machine->negative) ? label != machine->positive : label == machine->negative;
}

/* Finds the bound, and checks the sums. */
static dual_problem dual_of(const wolfe_model *model, const dataset *training, int64_t index) {
    const wolfe_options *options = wolfe_model_options(model);
    dual_problem dual = {.machine = machine_of(model, training, index),
                         .formulation =
                             (wolfe_formulation)option_int(options, WOLFE_OPTION_FORMULATION),
                         .cost = option_real(options, WOLFE_OPTION_COST)};
    dual.is_regression = dual.formulation == WOLFE_EPSILON_SVR || dual.formulation == WOLFE_NU_SVR;
    dual.has_two_levels = dual.formulation == WOLFE_NU_SVC || dual.formulation == WOLFE_NU_SVR;
    double weight = 0, balance = 0;
    for (int64_t row = 0; row < training->rows; row++) {
        const double coefficient = dual.machine.coefficients[row];
        assert_true(coefficient == 0 || has_side(&dual, row, coefficient > 0 ? 1 : -1));
        if (has_side(&dual, row, 1) || has_side(&dual, row, -1))
            weight += dataset_weight(training, row);
        balance += coefficient;
        dual.alpha_sum += fabs(coefficient);
    }
    const double share = option_real(options, WOLFE_OPTION_NU) * weight;
    const bool is_mean = option_int(options, WOLFE_OPTION_SLACK) == WOLFE_SLACK_MEAN;
    dual.cost /= is_mean ? weight : 1;
    if (is_mean || training->weights || dual.formulation == WOLFE_NU_SVC)
        dual.cost_error = SUM_ERROR;
    if (dual.formulation == WOLFE_NU_SVC)
        dual.cost = dual.alpha_sum / share;
    if (dual.formulation == WOLFE_ONE_CLASS)
        dual.cost = 1;
    if (dual.formulation == WOLFE_EPSILON_SVR)
        dual.epsilon = option_real(options, WOLFE_OPTION_EPSILON);
    if (dual.formulation == WOLFE_NU_SVR) { /* the sum falls short only if epsilon is 0 */
        assert_at_most(dual.alpha_sum, dual.cost * share * (1 + SUM_ERROR));
        dual.has_no_tube = dual.alpha_sum < dual.cost * share * (1 - SUM_ERROR);
        dual.has_two_levels = !dual.has_no_tube;
    }
    assert_near(balance, dual.formulation == WOLFE_ONE_CLASS ? share : 0,
                SUM_ERROR * dual.alpha_sum);
    return dual;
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

static double target_spread(const dataset *data) {
    double weight = 0, sum = 0, squares = 0;
    for (int64_t row = 0; row < data->rows; row++) {
        weight += dataset_weight(data, row);
        sum += dataset_weight(data, row) * data->labels[row];
    }
    for (int64_t row = 0; row < data->rows; row++)
        squares += dataset_weight(data, row) * pow(data->labels[row] - sum / weight, 2);
    return sqrt(squares / weight);
}

static void add_variable(const dual_problem *dual, int64_t row, int y, double sum, level *found,
                         certificate *result) {
    const dataset *training = dual->machine.training;
    const double alpha = fmax(0, y * dual->machine.coefficients[row]);
    const double bound = dual->cost * dataset_weight(training, row);
    const double target = dual->is_regression ? training->labels[row] - y * dual->epsilon
                          : dual->formulation == WOLFE_ONE_CLASS ? 0
                                                                 : y;
    assert_at_most(alpha, bound * (1 + dual->cost_error));
    const bool at_bound = alpha >= bound * (1 - dual->cost_error);
    /* nu-SVC fixes the sum of the alphas, and so leaves it out. */
    result->objective += y * alpha * ((dual->formulation == WOLFE_NU_SVC ? 0 : target) - sum / 2);
    if (y > 0 ? !at_bound : alpha > 0)
        found->least = fmax(found->least, target - sum);
    if (y > 0 ? alpha > 0 : !at_bound)
        found->most = fmin(found->most, target - sum);
    if (alpha > 0 && !at_bound) {
        found->free_sum += target - sum;
        found->free_count++;
        result->free_count++;
    }
    result->at_bound += at_bound;
}

static double value_of(level found) {
    if (found.free_count > 0)
        return found.free_sum / found.free_count;
    if (isinf(found.least) || isinf(found.most))
        return isinf(found.least) ? found.most : found.least;
    return (found.least + found.most) / 2;
}

certificate check_machine(const wolfe_model *model, const dataset *training, int64_t index) {
    dual_problem dual = dual_of(model, training, index);
    certificate result = {.alpha_sum = dual.alpha_sum, .unit = 1};
    result.rounding = SUM_ERROR * (1 + result.alpha_sum * kernel_size(&dual.machine));

    level levels[] = {{-INFINITY, INFINITY, 0, 0}, {-INFINITY, INFINITY, 0, 0}};
    level *below = &levels[0], *above = &levels[dual.has_two_levels];
    for (int64_t row = 0; row < training->rows; row++) {
        if (!has_side(&dual, row, -1) && !has_side(&dual, row, 1))
            continue;
        const double sum = kernel_sum(&dual.machine, dataset_row(training, row));
        assert_true(isfinite(sum));
        for (int y = -1; y <= 1; y += 2)
            if (has_side(&dual, row, y))
                add_variable(&dual, row, y, sum, y < 0 ? below : above, &result);
    }
    result.bias = (value_of(*below) + value_of(*above)) / 2;
    if (dual.formulation == WOLFE_NU_SVC) /* its margins are at f = +-1 */
        assert_near(value_of(*below), value_of(*above), 2 * result.rounding);
    if (dual.formulation == WOLFE_ONE_CLASS) {
        result.unit = fmin(1, fabs(dual.machine.bias));
        result.bias_leeway = fmax(0, above->least - result.bias) + 1e-10 * fabs(result.bias);
    }
    if (dual.is_regression && target_spread(training) > 0)
        result.unit = fmin(1, target_spread(training));
    result.gap =
        fmax(0, fmax(below->least - below->most, above->least - above->most)) / result.unit;
    if (dual.has_no_tube) { /* b is the middle of two levels that the model no longer shows */
        result.bias = fmin(above->least, above->most);
        result.bias_leeway = fabs(above->least - above->most);
    }
    machine_free(&dual.machine);
    return result;
}

double assert_honest(const wolfe_model *model, const dataset *training) {
    double gap = 0, gap_error = 0, objective = 0, objective_error = 0;
    assert_true(wolfe_model_machine_count(model) > 0);
    for (int64_t machine = 0; machine < wolfe_model_machine_count(model); machine++) {
        const certificate found = check_machine(model, training, machine);
        assert_near(machine_bias(model, machine), found.bias + found.bias_leeway / 2,
                    found.rounding + found.bias_leeway / 2);
        gap = fmax(gap, found.gap);
        gap_error = fmax(gap_error, 2 * found.rounding / found.unit);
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
