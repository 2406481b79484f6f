/* Problems small enough to solve by hand, in every storage. */
#include "library/instruction_set.h"
#include "support/support.h"

#include <math.h>

enum { MOST_ROWS = 6 };
static const double ERROR = 1e-7;

typedef struct {
    const char *settings;
    int64_t rows, columns;
    double values[2 * MOST_ROWS], labels[MOST_ROWS];
    double alphas[MOST_ROWS], bias, objective;
    double weights[2]; /* for the linear kernel */
} solved_problem;

static void assert_alphas(const wolfe_model *model, const dataset *data, const double *alphas) {
    reference_machine machine = machine_of(model, data, 0);
    int64_t support_count = 0;
    for (int64_t row = 0; row < data->rows; row++) {
        assert_near(machine.coefficients[row], data->labels[row] * alphas[row],
                    ERROR * alphas[row]);
        support_count += alphas[row] > 0;
    }
    assert_int_equal(wolfe_model_support_count(model), support_count);
    machine_free(&machine);
}

static void assert_solved(const solved_problem *known) {
    dataset data = dataset_from_dense(known->values, known->labels, known->rows, known->columns);
    for (storage form = 0; form < STORAGE_COUNT; form++) {
        wolfe_model *model = train_on(&data, form, known->settings);
        assert_certified(model, &data);
        assert_alphas(model, &data, known->alphas);
        assert_near(machine_bias(model, 0), known->bias, ERROR);
        assert_near(wolfe_model_dual_objective(model), known->objective, ERROR);
        if (kernel_of(model).kind == WOLFE_LINEAR) {
            double weights[2];
            assert_ok(wolfe_model_weights(model, 0, weights, known->columns));
            for (int64_t column = 0; column < known->columns; column++)
                assert_near(weights[column], known->weights[column], ERROR);
        }
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

/* For x = 1 against x = 3: alpha = 2 / (K11 + K33 - 2 K13), and b puts f(3) at 1. */
static void assert_pair_solved(const char *settings, double k11, double k13, double k33) {
    const double alpha = 2 / (k11 + k33 - 2 * k13);
    assert_solved(&(solved_problem){settings, 2, 1, .values = {1, 3}, .labels = {-1, 1},
                                    .alphas = {alpha, alpha}, .bias = 1 - alpha * (k33 - k13),
                                    .objective = alpha, .weights = {2 * alpha}});
}

static void two_points_under_each_kernel(void **state) {
    (void)state;
    assert_pair_solved("kernel=linear cost=100 tolerance=1e-10", 1, 3, 9);
    assert_pair_solved("kernel=polynomial gamma=0.5 coef0=1 degree=3 cost=100 tolerance=1e-10",
                       pow(1.5, 3), pow(2.5, 3), pow(5.5, 3));
    assert_pair_solved("kernel=rbf gamma=0.25 cost=100 tolerance=1e-10", 1, exp(-1), 1);
    assert_pair_solved("kernel=sigmoid gamma=0.125 coef0=-0.5 cost=100 tolerance=1e-10",
                       tanh(-0.375), tanh(-0.125), tanh(0.625));
}

/* The boundary is x + y = 2, with the margin on (0, 0), (4, 0) and (0, 4). */
static void rows_beyond_the_margin_have_no_alpha(void **state) {
    (void)state;
    assert_solved(&(solved_problem){"kernel=linear cost=10 tolerance=1e-10", 6, 2,
                                    .values = {5, 5, 0, 0, 4, 0, -1, -2, 0, 4, 3, 3},
                                    .labels = {1, -1, 1, -1, 1, 1},
                                    .alphas = {0, 0.25, 0.125, 0, 0.125, 0}, .bias = -1,
                                    .objective = 0.25, .weights = {0.5, 0.5}});
}

/* With K = (x.y + 1)^2 the Gram matrix is 8 I + 1, so every alpha is 1/8. */
static void exclusive_or_under_a_quadratic_kernel(void **state) {
    (void)state;
    assert_solved(&(solved_problem){"kernel=polynomial degree=2 gamma=1 coef0=1 tolerance=1e-10", 4,
                                    2, .values = {1, 1, 1, -1, -1, 1, -1, -1},
                                    .labels = {-1, 1, 1, -1},
                                    .alphas = {0.125, 0.125, 0.125, 0.125}, .objective = 0.25});
}

/* Both alphas stop at C, so w = 0.25, and slack at both rows needs -1.25 <= b <= 0.25. */
static void with_no_free_vector_b_is_the_middle_of_its_interval(void **state) {
    (void)state;
    assert_solved(&(solved_problem){"kernel=linear cost=0.125 tolerance=1e-10", 2, 1,
                                    .values = {1, 3}, .labels = {-1, 1}, .alphas = {0.125, 0.125},
                                    .bias = -0.5, .objective = 0.21875, .weights = {0.25}});
}

/* The same, but x = 6 must stay outside the margin: -0.5 <= b <= 0.25. */
static void a_row_with_no_alpha_narrows_the_interval(void **state) {
    (void)state;
    assert_solved(&(solved_problem){
        "kernel=linear cost=0.125 tolerance=1e-10", 3, 1, .values = {1, 3, 6}, .labels = {-1, 1, 1},
        .alphas = {0.125, 0.125, 0}, .bias = -0.125, .objective = 0.21875, .weights = {0.25}});
}

/* The free vectors at -2 and 2 fix w and b; the two that cross the boundary sit at C. */
static void b_comes_from_the_free_vectors_alone(void **state) {
    (void)state;
    assert_solved(&(solved_problem){"kernel=linear cost=1 tolerance=1e-10", 4, 1,
                                    .values = {-2, 2, 1, 0}, .labels = {-1, 1, -1, 1},
                                    .alphas = {0.375, 0.375, 1, 1}, .bias = 0, .objective = 2.625,
                                    .weights = {0.5}});
}

/* Between points p < q, w = 2 / (q - p) and b = -(p + q) / (q - p). */
static void each_pair_of_classes_has_its_own_machine(void **state) {
    (void)state;
    const double points[] = {7, 1, 3}, labels[] = {70, 10, 30};
    const double pairs[][2] = {{1, 3}, {1, 7}, {3, 7}};
    dataset data = dataset_from_dense(points, labels, 3, 1);
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "kernel=linear tolerance=1e-10");
    assert_int_equal(wolfe_model_machine_count(model), 3);
    for (int64_t machine = 0; machine < 3; machine++) {
        const double p = pairs[machine][0], q = pairs[machine][1];
        double negative = 0, positive = 0, weight = 0;
        assert_ok(wolfe_model_machine_labels(model, machine, &negative, &positive));
        assert_ok(wolfe_model_weights(model, machine, &weight, 1));
        assert_near(negative, 10 * p, 0);
        assert_near(positive, 10 * q, 0);
        assert_near(weight, 2 / (q - p), ERROR);
        assert_near(machine_bias(model, machine), -(p + q) / (q - p), ERROR);
    }
    assert_near(wolfe_model_dual_objective(model), 2.0 / 4 + 2.0 / 36 + 2.0 / 16, ERROR);
    wolfe_model_free(model);
    dataset_free(&data);
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_points_under_each_kernel),
        cmocka_unit_test(rows_beyond_the_margin_have_no_alpha),
        cmocka_unit_test(exclusive_or_under_a_quadratic_kernel),
        cmocka_unit_test(with_no_free_vector_b_is_the_middle_of_its_interval),
        cmocka_unit_test(a_row_with_no_alpha_narrows_the_interval),
        cmocka_unit_test(b_comes_from_the_free_vectors_alone),
        cmocka_unit_test(each_pair_of_classes_has_its_own_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
