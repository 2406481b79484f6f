/* Results on public data, as LIBSVM 3.37 and CVXOPT 1.3.3 give them. */
#include "library/instruction_set.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static dataset read_shared(const char *name) {
    wolfe_problem *problem = NULL;
    assert_ok(wolfe_problem_read(shared_file(name).text, &problem));
    const dataset data =
        dataset_from_matrix(wolfe_problem_matrix(problem), wolfe_problem_labels(problem));
    wolfe_problem_free(problem);
    return data;
}

static void heart_scale(void **state) {
    (void)state;
    dataset data = read_shared("data/heart_scale.gz");
    wolfe_model *model = train_on(&data, CSR_DOUBLE, "gamma=0.076923076923076927");
    assert_certified(model, &data);
    assert_near(wolfe_model_dual_objective(model), 100.8773, 5e-5);
    assert_int_equal(wolfe_model_support_count(model), 132);
    assert_int_equal(check_machine(model, &data, 0).at_bound, 107);
    assert_int_equal(count_correct(model, &data, CSR_DOUBLE), 234);
    wolfe_model_free(model);
    dataset_free(&data);
}

/* Maps each column so that its training values span [-1, 1]; a constant column becomes 0. */
static dataset scaled(const dataset *data, const dataset *training) {
    const int64_t columns = training->columns;
    assert_int_equal(data->columns, columns);
    double *values = dataset_to_dense(data), *fitted = dataset_to_dense(training);
    for (int64_t column = 0; column < columns; column++) {
        double low = INFINITY, high = -INFINITY;
        for (int64_t row = 0; row < training->rows; row++) {
            low = fmin(low, fitted[row * columns + column]);
            high = fmax(high, fitted[row * columns + column]);
        }
        for (int64_t k = column; k < data->rows * columns; k += columns)
            values[k] = high > low ? 2 * (values[k] - low) / (high - low) - 1 : 0;
    }
    const dataset result = dataset_from_dense(values, data->labels, data->rows, columns);
    free(fitted);
    free(values);
    return result;
}

static int64_t score(const dataset *training, const dataset *test, const char *settings) {
    wolfe_model *model = train_on(training, DENSE_DOUBLE, settings);
    const int64_t correct = count_correct(model, test, DENSE_DOUBLE);
    wolfe_model_free(model);
    return correct;
}

/* The three runs of Hsu, Chang and Lin's guide: unscaled, scaled, and scaled and tuned. */
static void assert_guide(const char *training_name, const char *test_name, const char *plain,
                         const char *tuned, const int64_t correct[3]) {
    dataset training = read_shared(training_name), test = read_shared(test_name);
    dataset scaled_training = scaled(&training, &training), scaled_test = scaled(&test, &training);
    assert_int_equal(score(&training, &test, plain), correct[0]);
    assert_int_equal(score(&scaled_training, &scaled_test, plain), correct[1]);
    assert_int_equal(score(&scaled_training, &scaled_test, tuned), correct[2]);
    dataset_free(&scaled_test);
    dataset_free(&scaled_training);
    dataset_free(&test);
    dataset_free(&training);
}

/* Of 4000 rows: 66.925%, 96.125% and 96.875%. The guide's 96.15% counts one row with |f| = 0.0002,
 * which LIBSVM gets right at a tolerance of 1e-3 and wrong at 1e-8, so the optimum is tested. */
static void svmguide1(void **state) {
    (void)state;
    assert_guide("data/svmguide1.gz", "data/svmguide1.t.gz", "gamma=0.25 tolerance=1e-8",
                 "cost=2 gamma=2", (int64_t[]){2677, 3845, 3875});
}

static void svmguide3(void **state) {
    (void)state;
    assert_guide("data/svmguide3.gz", "data/svmguide3.t.gz", "gamma=0.045454545454545456",
                 "cost=128 gamma=0.125", (int64_t[]){1, 5, 36});
}

enum { IRIS_COLUMNS = 4, SPECIES_ROWS = 50, PAIR_ROWS = 100 };

/* One species against the next, which is +1, from `first_column` on. */
static dataset iris_pair(int species, int first_column) {
    double values[PAIR_ROWS * IRIS_COLUMNS], labels[PAIR_ROWS], *next = values;
    char *text = read_bytes(WOLFE_IRIS_PATH, NULL), *cursor = text;
    for (int row = -species * SPECIES_ROWS; row < PAIR_ROWS; row++) {
        cursor += strcspn(cursor, "\n");
        for (int column = 0; column < IRIS_COLUMNS; column++) {
            const double value = strtod(cursor + 1, &cursor);
            if (row >= 0 && column >= first_column)
                *next++ = value;
        }
        if (row >= 0)
            labels[row] = row < SPECIES_ROWS ? -1 : 1;
    }
    free(text);
    return dataset_from_dense(values, labels, PAIR_ROWS, IRIS_COLUMNS - first_column);
}

typedef struct {
    int species, first_column;
    const char *settings;
    double weights[IRIS_COLUMNS], bias, margin, objective;
    int64_t support_count;
} iris_result;

/* The figures have six decimals. */
static void assert_iris(const iris_result *known) {
    dataset data = iris_pair(known->species, known->first_column);
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, known->settings);
    assert_certified(model, &data);
    double weights[IRIS_COLUMNS], norm = 0;
    assert_ok(wolfe_model_weights(model, 0, weights, IRIS_COLUMNS));
    for (int64_t column = 0; column < data.columns; column++) {
        assert_near(weights[column], known->weights[column], 1e-6);
        norm = hypot(norm, weights[column]);
    }
    assert_near(2 / norm, known->margin, 1e-6);
    assert_near(machine_bias(model, 0), known->bias, 1e-6);
    assert_near(wolfe_model_dual_objective(model), known->objective, 1e-6);
    assert_int_equal(wolfe_model_support_count(model), known->support_count);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void iris_with_a_soft_margin(void **state) {
    (void)state;
    assert_iris(&(iris_result){1, 0, "kernel=linear cost=1 tolerance=1e-9",
                               .weights = {-0.595491, -0.975887, 2.032151, 2.006116}, -6.781061,
                               0.650218, 15.759872, 23});
    assert_iris(&(iris_result){1, 0, "kernel=linear cost=100 tolerance=1e-9",
                               .weights = {-1.847826, -3.260870, 4.673913, 10.869565}, -20.413043,
                               0.161143, 654.194234, 10});
}

/* No alpha reaches C, so these are the hard margin's solutions. */
static void iris_with_separable_species(void **state) {
    (void)state;
    assert_iris(&(iris_result){0, 0, "kernel=linear cost=100 tolerance=1e-9",
                               .weights = {0.046034, -0.521722, 1.003165, 0.464180}, -1.450561,
                               1.635112, 0.748058, 3});
    assert_iris(&(iris_result){0, 2, "kernel=linear cost=100 tolerance=1e-9",
                               .weights = {1.294118, 0.823529}, -3.788235, 1.303840, 1.176471, 2});
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heart_scale),
        cmocka_unit_test(svmguide1),
        cmocka_unit_test(svmguide3),
        cmocka_unit_test(iris_with_a_soft_margin),
        cmocka_unit_test(iris_with_separable_species),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
