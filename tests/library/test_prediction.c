/* Every way to predict gives the labels of double arithmetic, and values within the stated bound.
 */
#include "library/instruction_set.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_CLASSES = 4, MOST_MACHINES = 6 };

static const char *const KERNELS[] = {
    "kernel=linear",
    "kernel=polynomial degree=3 gamma=0.7 coef0=1",
    "kernel=rbf gamma=0.9 cost=10",
    "kernel=sigmoid gamma=0.3 coef0=0.2 cost=10",
};

/* What naive sums say of one row. */
typedef struct {
    double label, values[MOST_MACHINES], bounds[MOST_MACHINES];
    bool tied;
} verdict;

/* The labels must be 0, 1, 2 ... */
static verdict *naive_verdicts(const wolfe_model *model, const dataset *training,
                               const dataset *test) {
    verdict *verdicts = ALLOCATE(verdict, test->rows);
    int *votes = ALLOCATE(int, (test->rows * MOST_CLASSES));
    for (int64_t index = 0; index < wolfe_model_machine_count(model); index++) {
        reference_machine machine = machine_of(model, training, index);
        for (int64_t row = 0; row < test->rows; row++) {
            const sparse_row x = dataset_row(test, row);
            const double value = kernel_sum(&machine, x) + machine.bias;
            verdicts[row].values[index] = value;
            verdicts[row].bounds[index] = 1e-9 * decision_scale(&machine, x);
            votes[row * MOST_CLASSES + (int)(value >= 0 ? machine.positive : machine.negative)]++;
        }
        machine_free(&machine);
    }
    for (int64_t row = 0; row < test->rows; row++)
        for (int label = 0, most = -1; label < MOST_CLASSES; label++) {
            const int count = votes[row * MOST_CLASSES + label];
            if (count >= most)
                verdicts[row].tied = count == most;
            if (count > most)
                verdicts[row].label = label, most = count;
        }
    free(votes);
    return verdicts;
}

static void assert_verdict(const verdict *known, double label, const double *values,
                           int64_t machines) {
    for (int64_t machine = 0; machine < machines; machine++)
        assert_near(values[machine], known->values[machine], known->bounds[machine]);
    assert_near(label, known->label, 0);
}

static void assert_batch(const wolfe_model *model, const dataset *test, storage form,
                         const verdict *known) {
    const int64_t machines = wolfe_model_machine_count(model);
    double *labels = predicted_labels(model, test, form);
    double *values = decision_values(model, test, form);
    for (int64_t row = 0; row < test->rows; row++)
        assert_verdict(&known[row], labels[row], values + row * machines, machines);
    free(values);
    free(labels);
}

static void assert_row(const wolfe_model *model, sparse_row x, const verdict *known) {
    double label = NAN, values[MOST_MACHINES];
    assert_ok(wolfe_predict_row(model, x.values, x.indices, x.count, &label));
    assert_ok(wolfe_decision_row(model, x.values, x.indices, x.count, values, MOST_MACHINES));
    assert_verdict(known, label, values, wolfe_model_machine_count(model));
}

#define ONLY(form) (1U << (form))
enum {
    SPARSE_FORMS = ONLY(CSR_DOUBLE) | ONLY(CSR_FLOAT),
    DOUBLE_FORMS = ONLY(DENSE_DOUBLE) | ONLY(DENSE_STRIDED) | ONLY(CSR_DOUBLE),
    ALL_FORMS = ONLY(STORAGE_COUNT) - 1
};

/* Batches in these storages, and single rows. Returns the number of rows with a tied vote. */
static int64_t assert_predictions(const wolfe_model *model, const dataset *training,
                                  const dataset *test, unsigned forms) {
    verdict *known = naive_verdicts(model, training, test);
    for (storage form = 0; form < STORAGE_COUNT; form++)
        if (forms & ONLY(form))
            assert_batch(model, test, form, known);
    double *dense = forms & ONLY(DENSE_DOUBLE) ? dataset_to_dense(test) : NULL;
    int64_t ties = 0;
    for (int64_t row = 0; row < test->rows; row++) {
        assert_row(model, dataset_row(test, row), &known[row]);
        if (dense)
            assert_row(model, (sparse_row){test->columns, NULL, dense + row * test->columns},
                       &known[row]);
        ties += known[row].tied;
    }
    free(dense);
    free(known);
    return ties;
}

static void assert_every_kernel(recipe plan, storage form, int64_t test_columns, unsigned forms) {
    dataset training = dataset_random(plan);
    plan.seed++, plan.rows = 71, plan.columns = test_columns;
    dataset test = dataset_random(plan);
    for (int64_t kernel = 0; kernel < LENGTH(KERNELS); kernel++) {
        print_message("%d columns, %s\n", (int)training.columns, KERNELS[kernel]);
        wolfe_model *model = train_on(&training, form, KERNELS[kernel]);
        assert_predictions(model, &training, &test, forms);
        wolfe_model_free(model);
    }
    dataset_free(&test);
    dataset_free(&training);
}

static void all_routes_match_naive_sums(void **state) {
    (void)state;
    assert_every_kernel((recipe){.rows = 200, .columns = 5}, DENSE_DOUBLE, 5, ALL_FORMS);
    assert_every_kernel((recipe){.rows = 150, .columns = 19, .classes = 4}, DENSE_FLOAT, 19,
                        ALL_FORMS);
    assert_every_kernel((recipe){.rows = 70, .columns = 305, .classes = 3, .full_precision = true},
                        DENSE_DOUBLE, 305, DOUBLE_FORMS);
    assert_every_kernel((recipe){.rows = 150, .columns = 700, .per_row = 8, .classes = 3},
                        CSR_DOUBLE, 700, ALL_FORMS);
    assert_every_kernel((recipe){.rows = 150, .columns = 5000000, .per_row = 12}, CSR_FLOAT,
                        5000000, SPARSE_FORMS);
}

static void unseen_features_are_zero_in_the_support_vectors(void **state) {
    (void)state;
    assert_every_kernel((recipe){.rows = 100, .columns = 6}, DENSE_DOUBLE, 9, SPARSE_FORMS);
    assert_every_kernel((recipe){.rows = 100, .columns = 6}, CSR_DOUBLE, 9, ALL_FORMS);
    assert_every_kernel((recipe){.rows = 100, .columns = 500, .per_row = 5}, CSR_DOUBLE, 900,
                        ALL_FORMS);
}

static void sparse_rows_may_have_fewer_columns(void **state) {
    (void)state;
    assert_every_kernel((recipe){.rows = 100, .columns = 6}, DENSE_DOUBLE, 4, SPARSE_FORMS);
    assert_every_kernel((recipe){.rows = 100, .columns = 500, .per_row = 5}, CSR_DOUBLE, 40,
                        SPARSE_FORMS);
}

/* Bisects from x and y, on opposite sides, until both are far closer than float can tell apart. */
static void approach_boundary(const reference_machine *machine, double *x, double *y,
                              int64_t columns) {
    double *middle = ALLOCATE(double, columns);
    int32_t *indices = ALLOCATE(int32_t, columns);
    for (int32_t column = 0; column < columns; column++)
        indices[column] = column;
    const bool x_side = kernel_sum(machine, (sparse_row){columns, indices, x}) > -machine->bias;
    for (int step = 0; step < 26; step++) {
        for (int64_t column = 0; column < columns; column++)
            middle[column] = (x[column] + y[column]) / 2;
        const bool side =
            kernel_sum(machine, (sparse_row){columns, indices, middle}) > -machine->bias;
        for (int64_t column = 0; column < columns; column++)
            (side == x_side ? x : y)[column] = middle[column];
    }
    free(indices);
    free(middle);
}

/* Pairs of rows that straddle the boundary. */
static dataset rows_at_boundary(const wolfe_model *model, const dataset *training) {
    const int64_t columns = training->columns;
    reference_machine machine = machine_of(model, training, 0);
    double *dense = dataset_to_dense(training);
    double *labels = predicted_labels(model, training, DENSE_DOUBLE);
    int64_t count = 0;
    for (int64_t row = 0; row + 1 < training->rows && count < 16; row += 2) {
        if (labels[row] == labels[row + 1])
            continue;
        for (int64_t k = 0; k < 2 * columns; k++)
            dense[count * columns + k] = dense[row * columns + k];
        approach_boundary(&machine, dense + count * columns, dense + (count + 1) * columns,
                          columns);
        count += 2;
    }
    assert_int_equal(count, 16);
    const dataset close = dataset_from_dense(dense, NULL, count, columns);
    free(labels);
    free(dense);
    machine_free(&machine);
    return close;
}

static void rows_next_to_the_boundary_get_exact_labels(void **state) {
    (void)state;
    const recipe plans[] = {{.rows = 150, .columns = 4},
                            {.rows = 60, .columns = 300},
                            {.rows = 80, .columns = 200, .per_row = 8}};
    for (int64_t p = 0; p < LENGTH(plans); p++) {
        dataset training = dataset_random(plans[p]);
        for (int64_t kernel = 0; kernel < LENGTH(KERNELS); kernel++) {
            print_message("%d columns, %s\n", (int)training.columns, KERNELS[kernel]);
            wolfe_model *model =
                train_on(&training, plans[p].per_row ? CSR_DOUBLE : DENSE_DOUBLE, KERNELS[kernel]);
            dataset close = rows_at_boundary(model, &training);
            assert_predictions(model, &training, &close, DOUBLE_FORMS);
            dataset_free(&close);
            wolfe_model_free(model);
        }
        dataset_free(&training);
    }
}

/* Most kernel values are then tiny, and so is the bound on float's error. */
static void so_do_they_with_a_narrow_kernel(void **state) {
    (void)state;
    dataset training = dataset_random((recipe){.rows = 400, .columns = 6, .separation = 1});
    const char *const settings[] = {"cost=1000 gamma=5", "cost=1000 gamma=30"};
    for (int64_t s = 0; s < LENGTH(settings); s++) {
        wolfe_model *model = train_on(&training, DENSE_DOUBLE, settings[s]);
        dataset close = rows_at_boundary(model, &training);
        assert_predictions(model, &training, &close, DOUBLE_FORMS);
        dataset_free(&close);
        wolfe_model_free(model);
    }
    dataset_free(&training);
}

static void a_tied_vote_goes_to_the_earliest_class(void **state) {
    (void)state;
    recipe plan = {.rows = 60, .columns = 10, .classes = 4, .separation = 0.1};
    dataset training = dataset_random(plan);
    plan.seed = 1, plan.rows = 300;
    dataset test = dataset_random(plan);
    wolfe_model *model = train_on(&training, DENSE_DOUBLE, "kernel=linear cost=100");
    assert_true(assert_predictions(model, &training, &test, ALL_FORMS) >= 10);
    wolfe_model_free(model);
    dataset_free(&test);
    dataset_free(&training);
}

static void a_value_of_zero_votes_for_the_later_class(void **state) {
    (void)state;
    dataset training = dataset_from_dense((double[]){1, -1}, (double[]){1, 0}, 2, 1);
    dataset origin = dataset_from_dense((double[]){0}, (double[]){0}, 1, 1);
    wolfe_model *model = train_on(&training, DENSE_DOUBLE, "kernel=linear cost=0.25");
    assert_near(machine_bias(model, 0), 0, 0);
    assert_predictions(model, &training, &origin, ALL_FORMS);
    wolfe_model_free(model);
    dataset_free(&origin);
    dataset_free(&training);
}

static void large_batches_agree_on_any_threads(void **state) {
    (void)state;
    recipe plan = {.rows = 90, .columns = 6, .classes = 3};
    dataset training = dataset_random(plan);
    plan.seed = 1, plan.rows = 5003;
    dataset test = dataset_random(plan);
    wolfe_model *model = train_on(&training, DENSE_DOUBLE, "");
    verdict *known = naive_verdicts(model, &training, &test);
    view rows = view_create(&test, DENSE_DOUBLE);
    const char *const settings[] = {"threads=1", "threads=2", "threads=5 kernel=linear gamma=9"};
    for (int64_t s = 0; s < LENGTH(settings); s++) {
        wolfe_options *options = options_from(settings[s]);
        double *labels = ALLOCATE(double, test.rows), *values = ALLOCATE(double, 3 * test.rows);
        assert_ok(wolfe_predict(model, rows.matrix, options, labels, test.rows));
        assert_ok(wolfe_decision_values(model, rows.matrix, options, values, 3 * test.rows));
        for (int64_t row = 0; row < test.rows; row++)
            assert_verdict(&known[row], labels[row], values + 3 * row, 3);
        free(values);
        free(labels);
        wolfe_options_free(options);
    }
    view_free(&rows);
    free(known);
    wolfe_model_free(model);
    dataset_free(&test);
    dataset_free(&training);
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_routes_match_naive_sums),
        cmocka_unit_test(unseen_features_are_zero_in_the_support_vectors),
        cmocka_unit_test(sparse_rows_may_have_fewer_columns),
        cmocka_unit_test(rows_next_to_the_boundary_get_exact_labels),
        cmocka_unit_test(so_do_they_with_a_narrow_kernel),
        cmocka_unit_test(a_tied_vote_goes_to_the_earliest_class),
        cmocka_unit_test(a_value_of_zero_votes_for_the_later_class),
        cmocka_unit_test(large_batches_agree_on_any_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
