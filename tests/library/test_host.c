/* The library as a guest: the host's memory, threads, children and global settings. */
#include "support/support.h"

#include <cblas.h>
#include <omp.h>

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROWS = 240, SHAPE_COUNT = 3, MOST_THREADS = 256 };

/* A problem, its model, and the labels that the model gives the training rows. */
typedef struct {
    dataset data;
    view handles;
    wolfe_options *options;
    wolfe_model *model;
    double *labels;
} workload;

/* Narrow, wide and sparse. */
static workload workload_create(int shape) {
    const recipe plans[SHAPE_COUNT] = {{.rows = ROWS, .columns = 6, .classes = 3},
                                       {.rows = ROWS, .columns = 320},
                                       {.rows = ROWS, .columns = 3000, .per_row = 9}};
    const storage form = plans[shape].per_row ? CSR_DOUBLE : DENSE_DOUBLE;
    workload work = {.data = dataset_random(plans[shape]),
                     .options = options_from("threads=2 tolerance=1e-7")};
    work.handles = view_create(&work.data, form);
    assert_ok(wolfe_train(work.handles.problem, work.options, &work.model));
    work.labels = predicted_labels(work.model, &work.data, form);
    return work;
}

static void workload_free(workload *work) {
    free(work->labels);
    wolfe_model_free(work->model);
    wolfe_options_free(work->options);
    view_free(&work->handles);
    dataset_free(&work->data);
}

/* CMocka's assertions are not for other threads or processes, so these return their verdicts. */

static bool predicts_right(const workload *work, const wolfe_model *model) {
    double labels[ROWS], label = NAN;
    const sparse_row x = dataset_row(&work->data, 0);
    bool right = wolfe_predict(model, work->handles.matrix, work->options, labels, ROWS) == 0 &&
                 wolfe_predict_row(model, x.values, x.indices, x.count, &label) == 0 &&
                 label == work->labels[0];
    for (int row = 0; right && row < ROWS; row++)
        right = labels[row] == work->labels[row];
    return right;
}

static bool trains_right(const workload *work) {
    wolfe_model *model = NULL;
    const double objective = wolfe_model_dual_objective(work->model);
    const bool right = wolfe_train(work->handles.problem, work->options, &model) == WOLFE_OK &&
                       fabs(wolfe_model_dual_objective(model) - objective) <= 1e-9 * objective &&
                       predicts_right(work, model);
    wolfe_model_free(model);
    return right;
}

static bool loads_right(const workload *work) {
    int64_t size = 0;
    if (wolfe_model_to_bytes(work->model, WOLFE_FORMAT_NATIVE, NULL, 0, &size) != WOLFE_OK)
        return false;
    char *bytes = ALLOCATE(char, size);
    wolfe_model *model = NULL;
    const bool right =
        wolfe_model_to_bytes(work->model, WOLFE_FORMAT_NATIVE, bytes, size, &size) == WOLFE_OK &&
        wolfe_model_from_bytes(bytes, size, &model) == WOLFE_OK && predicts_right(work, model);
    wolfe_model_free(model);
    free(bytes);
    return right;
}

/* A thread's result is its argument if all went well, and otherwise NULL. */
static void run_threads(int count, void *(*body)(void *), void *argument) {
    pthread_t threads[MOST_THREADS];
    for (int t = 0; t < count; t++)
        assert_int_equal(pthread_create(&threads[t], NULL, body, argument), 0);
    int right = 0;
    for (int t = 0; t < count; t++) {
        void *result = NULL;
        right += pthread_join(threads[t], &result) == 0 && result == argument;
    }
    assert_int_equal(right, count);
}

static void *load_train_and_predict(void *work) {
    return loads_right(work) && trains_right(work) ? work : NULL;
}

static void *predict(void *work) {
    return predicts_right(work, ((workload *)work)->model) ? work : NULL;
}

static void eight_threads_load_train_and_predict(void **state) {
    (void)state;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        workload work = workload_create(shape);
        run_threads(8, load_train_and_predict, &work);
        workload_free(&work);
    }
}

static void hundreds_of_threads_predict_on_one_model(void **state) {
    (void)state;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        workload work = workload_create(shape);
        run_threads(MOST_THREADS, predict, &work);
        workload_free(&work);
    }
}

static void *fail_in_another_way(void *options) {
    const bool failed = wolfe_options_set(options, "theirs", "1") == WOLFE_ERROR_ARGUMENT;
    return failed && strstr(wolfe_last_error(), "theirs") ? options : NULL;
}

static void each_thread_has_its_own_last_error(void **state) {
    (void)state;
    wolfe_options *options = options_from("");
    const wolfe_status status = wolfe_options_set(options, "mine", "1");
    run_threads(1, fail_in_another_way, options);
    assert_error(status, WOLFE_ERROR_ARGUMENT, "mine");
    wolfe_options_free(options);
}

static void a_forked_child_trains(void **state) {
    (void)state;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        workload work = workload_create(shape);
        const pid_t child = fork();
        assert_true(child >= 0);
        if (child == 0) {
            alarm(120); /* turns a deadlock into a failure */
            _exit(trains_right(&work) ? EXIT_SUCCESS : EXIT_FAILURE);
        }
        int status = -1;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_int_equal(status, 0);
        assert_true(trains_right(&work));
        workload_free(&work);
    }
}

static void the_model_outlives_its_data_and_options(void **state) {
    (void)state;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        workload work = workload_create(shape), twin = workload_create(shape);
        wolfe_model *model = work.model;
        work.model = NULL;
        const size_t entries = (size_t)work.data.offsets[ROWS];
        explicit_bzero(work.handles.values, entries * sizeof(double));
        explicit_bzero(work.data.indices, entries * sizeof(int32_t));
        explicit_bzero(work.data.labels, ROWS * sizeof(double));
        assert_ok(wolfe_options_set(work.options, "kernel", "linear"));
        workload_free(&work);

        assert_true(predicts_right(&twin, model));
        assert_certified(model, &twin.data);
        wolfe_model_free(model);
        workload_free(&twin);
    }
}

static void the_hosts_settings_are_left_alone(void **state) {
    (void)state;
    openblas_set_num_threads(3);
    omp_set_num_threads(7);
    const int blas_threads = openblas_get_num_threads();
    srandom(5); /* rand() draws from the same sequence */
    const long first_draw = random();
    srandom(5);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        workload work = workload_create(shape);
        workload_free(&work);
    }
    assert_int_equal(random(), first_draw);
    assert_int_equal(omp_get_max_threads(), 7);
    assert_int_equal(openblas_get_num_threads(), blas_threads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_outlives_its_data_and_options),
        cmocka_unit_test(a_forked_child_trains),
        cmocka_unit_test(eight_threads_load_train_and_predict),
        cmocka_unit_test(hundreds_of_threads_predict_on_one_model),
        cmocka_unit_test(each_thread_has_its_own_last_error),
        cmocka_unit_test(the_hosts_settings_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
