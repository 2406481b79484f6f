/* The library as a guest: the host's memory, threads, children and global settings. */
#include "support/support.h"

#include <cblas.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#include <dirent.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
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

static const char *folder;

/* All threads replace the one file, and each must find a whole model there. */
static bool uses_files_right(const workload *work) {
    const file_path path = path_in(folder, "model");
    wolfe_model *model = NULL;
    wolfe_problem *iris = NULL;
    const bool right = wolfe_model_save(work->model, path.text, WOLFE_FORMAT_NATIVE) == WOLFE_OK &&
                       wolfe_model_load(path.text, &model) == WOLFE_OK &&
                       predicts_right(work, model) &&
                       wolfe_problem_read(WOLFE_IRIS_PATH, &iris) == WOLFE_OK &&
                       wolfe_matrix_rows(wolfe_problem_matrix(iris)) == 150;
    wolfe_problem_free(iris);
    wolfe_model_free(model);
    return right;
}

static void *load_train_and_predict(void *work) {
    return loads_right(work) && uses_files_right(work) && trains_right(work) ? work : NULL;
}

static void *predict(void *work) {
    return predicts_right(work, ((workload *)work)->model) ? work : NULL;
}

static void eight_threads_load_train_and_predict(void **state) {
    folder = *state;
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

static void assert_succeeds(pid_t child) {
    int status = -1;
    assert_true(child > 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void a_forked_child_trains(void **state) {
    (void)state;
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        workload work = workload_create(shape);
        const pid_t child = fork();
        if (child == 0) {
            alarm(120); /* turns a deadlock into a failure */
            _exit(trains_right(&work) ? EXIT_SUCCESS : EXIT_FAILURE);
        }
        assert_succeeds(child);
        assert_true(trains_right(&work));
        workload_free(&work);
    }
}

#ifdef _OPENMP
/* This must come before any other use of the library. */
static void a_child_trains_after_the_host_used_openmp(void **state) {
    (void)state;
    int team = 0;
#pragma omp parallel num_threads(2) reduction(+ : team)
    team++;
    assert_int_equal(team, 2);
    const pid_t child = fork();
    if (child == 0) {
        alarm(120);
        const workload work = workload_create(0);
        _exit(trains_right(&work) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    assert_succeeds(child);
}
#endif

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
#ifdef _OPENMP
    omp_set_num_threads(7);
#endif
    const int blas_threads = openblas_get_num_threads();
    srandom(5); /* rand() draws from the same sequence */
    const long first_draw = random();
    srandom(5);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        workload work = workload_create(shape);
        workload_free(&work);
    }
    assert_int_equal(random(), first_draw);
#ifdef _OPENMP
    assert_int_equal(omp_get_max_threads(), 7);
#endif
    assert_int_equal(openblas_get_num_threads(), blas_threads);
}

/* The workers are also the host's, when it uses OpenMP. */
static void assert_every_thread_may_use(const cpu_set_t *expected) {
    DIR *tasks = opendir("/proc/self/task");
    assert_non_null(tasks);
    for (const struct dirent *task = NULL; tasks && (task = readdir(tasks));) {
        cpu_set_t allowed;
        const pid_t id = (pid_t)strtol(task->d_name, NULL, 10);
        if (sched_getaffinity(id, sizeof allowed, &allowed) == 0) /* or it has just ended */
            assert_true(CPU_EQUAL(&allowed, expected));
    }
    assert_true(tasks && closedir(tasks) == 0);
}

#ifdef _OPENMP
/* Leaves a team on one core but free to go, so that a worker has reason to move. */
static void crowd_one_core(const cpu_set_t *allowed) {
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
#pragma omp parallel num_threads(2)
    {
        sched_setaffinity(0, sizeof one, &one);
#pragma omp barrier
        sched_setaffinity(0, sizeof *allowed, allowed);
    }
}
#endif

static void affinity_and_signals_are_left_alone(void **state) {
    cpu_set_t allowed;
    sigset_t mask_before, mask;
    struct sigaction before[SIGSYS + 1], after;
    assert_int_equal(sched_getaffinity(0, sizeof allowed, &allowed), 0);
    pthread_sigmask(SIG_BLOCK, NULL, &mask_before);
    for (int number = 1; number <= SIGSYS; number++)
        sigaction(number, NULL, &before[number]);

    workload work = workload_create(1);
    folder = *state;
    for (int round = 0; round < 4; round++) {
#ifdef _OPENMP
        crowd_one_core(&allowed);
#endif
        assert_non_null(load_train_and_predict(&work));
        assert_every_thread_may_use(&allowed);
    }
    workload_free(&work);

    pthread_sigmask(SIG_BLOCK, NULL, &mask);
    for (int number = 1; number <= SIGSYS; number++) {
        sigaction(number, NULL, &after);
        assert_true(after.sa_handler == before[number].sa_handler);
        assert_int_equal(sigismember(&mask, number), sigismember(&mask_before, number));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifdef _OPENMP
        cmocka_unit_test(a_child_trains_after_the_host_used_openmp),
#endif
        cmocka_unit_test_setup_teardown(affinity_and_signals_are_left_alone, temp_folder_create,
                                        temp_folder_remove),
        cmocka_unit_test(the_model_outlives_its_data_and_options),
        cmocka_unit_test(a_forked_child_trains),
        cmocka_unit_test_setup_teardown(eight_threads_load_train_and_predict, temp_folder_create,
                                        temp_folder_remove),
        cmocka_unit_test(hundreds_of_threads_predict_on_one_model),
        cmocka_unit_test(each_thread_has_its_own_last_error),
        cmocka_unit_test(the_hosts_settings_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
