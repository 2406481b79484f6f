/* One row at a time: the batch's answers, with no allocation, no new thread and little stack. The
 * linker sends the library's calls to malloc and realloc through this file. */
#include "support/support.h"

#include <dirent.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* The stack is less than the decision values of the model with most classes. */
enum { TEST_ROWS = 12, CALLERS = 8, STACK_BYTES = 256 << 10, MOST_CLASSES = 300 };

static _Atomic int64_t allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__real_malloc(size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    allocations++;
    return __real_malloc(size);
}

void *__wrap_realloc(void *memory, size_t size) {
    allocations++;
    return __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static int count_threads(void) {
    DIR *tasks = opendir("/proc/self/task");
    int count = 0;
    while (tasks && readdir(tasks))
        count++;
    assert_true(tasks && closedir(tasks) == 0);
    return count;
}

/* Rows, what a batch says of them, and one caller's buffer. */
typedef struct {
    const wolfe_model *model;
    const dataset *rows;
    const wolfe_matrix *alone[TEST_ROWS];
    const double *labels, *values, *probabilities;
    double *outputs;
} caller;

static bool all_near(const double *found, const double *expected, int64_t count) {
    for (int64_t k = 0; k < count; k++)
        if (!(fabs(found[k] - expected[k]) <= 1e-9 * (1 + fabs(expected[k]))))
            return false;
    return true;
}

static bool answers_right(const caller *job, int64_t row) {
    const wolfe_model *model = job->model;
    const int64_t machines = wolfe_model_machine_count(model);
    const int64_t classes = wolfe_model_class_count(model);
    const sparse_row x = dataset_row(job->rows, row);
    double *out = job->outputs;
    return wolfe_predict_row(model, x.values, x.indices, x.count, out) == WOLFE_OK &&
           all_near(out, job->labels + row, 1) &&
           wolfe_predict(model, job->alone[row], NULL, out, 1) == WOLFE_OK &&
           all_near(out, job->labels + row, 1) &&
           wolfe_decision_row(model, x.values, x.indices, x.count, out, machines) == WOLFE_OK &&
           all_near(out, job->values + row * machines, machines) &&
           (!job->probabilities ||
            (wolfe_probabilities_row(model, x.values, x.indices, x.count, out, classes) == 0 &&
             all_near(out, job->probabilities + row * classes, classes)));
}

/* CMocka's assertions are not for other threads, so this gives NULL for a wrong answer. */
static void *answer_every_row(void *job) {
    for (int64_t row = 0; row < TEST_ROWS; row++)
        if (!answers_right(job, row))
            return NULL;
    return job;
}

static void answer_on_threads(caller *jobs) {
    pthread_t threads[CALLERS];
    pthread_attr_t small_stack;
    assert_int_equal(pthread_attr_init(&small_stack), 0);
    assert_int_equal(pthread_attr_setstacksize(&small_stack, STACK_BYTES), 0);
    for (int t = 0; t < CALLERS; t++)
        assert_int_equal(pthread_create(&threads[t], &small_stack, answer_every_row, &jobs[t]), 0);
    for (int t = 0; t < CALLERS; t++) {
        void *result = NULL;
        assert_int_equal(pthread_join(threads[t], &result), 0);
        assert_non_null(result);
    }
    pthread_attr_destroy(&small_stack);
}

static void assert_rows_are_free(const wolfe_model *model, const dataset *rows, storage form) {
    const bool calibrated = option_int(wolfe_model_options(model), WOLFE_OPTION_PROBABILITY);
    double *labels = predicted_labels(model, rows, form);
    double *values = decision_values(model, rows, form);
    double *probabilities = calibrated ? probabilities_of(model, rows, form) : NULL;
    caller jobs[CALLERS] = {{model, rows, {NULL}, labels, values, probabilities, NULL}};
    dataset singles[TEST_ROWS];
    view views[TEST_ROWS];
    for (int64_t row = 0; row < TEST_ROWS; row++) {
        singles[row] = dataset_select(rows, &row, 1);
        views[row] = view_create(&singles[row], form);
        jobs->alone[row] = views[row].matrix;
    }
    for (int t = CALLERS - 1; t >= 0; t--) {
        jobs[t] = jobs[0];
        jobs[t].outputs = ALLOCATE(double, wolfe_model_machine_count(model) + MOST_CLASSES);
    }

    const int64_t before = allocations;
    answer_on_threads(jobs);
    assert_int_equal(allocations, before);

    for (int t = 0; t < CALLERS; t++)
        free(jobs[t].outputs);
    for (int64_t row = 0; row < TEST_ROWS; row++) {
        view_free(&views[row]);
        dataset_free(&singles[row]);
    }
    free(probabilities);
    free(values);
    free(labels);
}

static void assert_shape(recipe plan, const char *settings) {
    print_message("%d by %d, %s\n", (int)plan.rows, (int)plan.columns, settings);
    const storage form = plan.per_row ? CSR_DOUBLE : DENSE_DOUBLE;
    dataset training = dataset_random(plan);
    plan.seed++, plan.rows = TEST_ROWS, plan.per_row *= 3;
    dataset test = dataset_random(plan);
    const int64_t before = allocations;
    wolfe_model *model = train_on(&training, form, settings);
    assert_true(allocations > before);
    assert_rows_are_free(model, &test, form);
    wolfe_model_free(model);
    dataset_free(&test);
    dataset_free(&training);
}

/* First, while the process has no team that a call could reuse. */
static void a_row_starts_no_thread(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 1500, .columns = 300, .separation = 0.1});
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "threads=1");
    const sparse_row x = dataset_row(&data, 0);
    const int before = count_threads();
    double label = NAN;
    assert_ok(wolfe_predict_row(model, x.values, x.indices, x.count, &label));
    assert_int_equal(count_threads(), before);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void no_kernel_or_layout_allocates(void **state) {
    (void)state;
    const recipe plans[] = {{.rows = 70, .columns = 4, .classes = 3},
                            {.rows = 70, .columns = 2000},
                            {.rows = 200, .columns = 900, .per_row = 30, .classes = 3},
                            {.rows = 70, .columns = 3000000, .per_row = 9}};
    const char *const settings[] = {"probability=on",
                                    "gamma=1e9",
                                    "kernel=linear",
                                    "kernel=polynomial scale=standard",
                                    "kernel=sigmoid coef0=-1 multiclass=ovr",
                                    "formulation=nu-svr",
                                    "formulation=one-class"};
    for (int64_t p = 0; p < LENGTH(plans); p++)
        for (int64_t s = 0; s < LENGTH(settings); s++)
            assert_shape(plans[p], settings[s]);
}

static void nor_does_a_large_model(void **state) {
    (void)state;
    assert_shape((recipe){.rows = 6000, .columns = 3, .separation = 0.1}, "");
    assert_shape((recipe){.rows = 900, .columns = 5, .classes = MOST_CLASSES}, "");
    assert_shape((recipe){.rows = 400, .columns = 5, .classes = 40}, "probability=on");
}

static void nor_does_a_precomputed_kernel(void **state) {
    (void)state;
    enum { ROWS = 600 };
    double *kernel = ALLOCATE(double, (int64_t)ROWS *ROWS), labels[ROWS];
    for (int i = 0; i < ROWS; i++) {
        labels[i] = i % 7 % 3;
        for (int j = 0; j < ROWS; j++)
            kernel[i * ROWS + j] = exp(-abs(i - j) / 200.0);
    }
    dataset training = dataset_from_dense(kernel, labels, ROWS, ROWS);
    dataset test = dataset_from_dense(kernel, labels, TEST_ROWS, ROWS);
    wolfe_model *model = train_on(&training, DENSE_DOUBLE, "kernel=precomputed");
    assert_rows_are_free(model, &test, DENSE_DOUBLE);
    wolfe_model_free(model);
    dataset_free(&test);
    dataset_free(&training);
    free(kernel);
}

/* A linear kernel on one feature, which first predicts again until `depth` runs out. */
typedef struct {
    const wolfe_model *model;
    int depth;
} nesting;

static int nesting_kernel(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                          const wolfe_matrix *right, const int32_t *right_rows, int64_t right_count,
                          double *block, void *user) {
    for (int64_t k = 0; k < left_count * right_count; k++) {
        double x = NAN, y = NAN;
        assert_ok(wolfe_matrix_get_row(left, left_rows[k / right_count], &x, 1));
        assert_ok(wolfe_matrix_get_row(right, right_rows[k % right_count], &y, 1));
        block[k] = x * y;
    }
    nesting *state = user;
    if (state->depth > 0) {
        const double x = state->depth--;
        double value = NAN;
        assert_ok(wolfe_decision_row(state->model, &x, NULL, 1, &value, 1));
        assert_near(value, x, 1e-9 * x);
    }
    return 0;
}

static void only_calls_beyond_the_models_room_allocate(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){1, -1}, (double[]){1, 0}, 2, 1);
    nesting calls = {0};
    wolfe_options *options = options_from("threads=1");
    assert_ok(wolfe_options_set_kernel_callback(options, nesting_kernel, &calls));
    wolfe_model *model = train_with(&data, DENSE_DOUBLE, options);
    for (int at_once = 64; at_once <= 65; at_once++) {
        calls = (nesting){model, at_once - 1};
        const int64_t before = allocations;
        double label = NAN;
        assert_ok(wolfe_predict_row(model, (double[]){-3}, NULL, 1, &label));
        assert_near(label, 0, 0);
        assert_int_equal(allocations > before, at_once > 64);
    }
    wolfe_model_free(model);
    wolfe_options_free(options);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_starts_no_thread),
        cmocka_unit_test(no_kernel_or_layout_allocates),
        cmocka_unit_test(nor_does_a_large_model),
        cmocka_unit_test(nor_does_a_precomputed_kernel),
        cmocka_unit_test(only_calls_beyond_the_models_room_allocate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
