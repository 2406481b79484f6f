/* The progress callback, cancellation and limits. A run that stops short still tells the truth. */
#include "support/support.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    pthread_t caller;
    int cancel_at; /* counted from 1; 0 means never */
    int calls;
    double done;
    bool misbehaved;
} observer;

/* The pause outlasts the interval between calls, so that a fast machine makes several too. */
static int observe(double done, void *user) {
    observer *seen = user;
    seen->misbehaved |= !pthread_equal(pthread_self(), seen->caller);
    seen->misbehaved |= !(done >= seen->done && done <= 1);
    seen->done = done;
    if (++seen->calls <= seen->cancel_at)
        nanosleep(&(struct timespec){.tv_nsec = 25000000}, NULL);
    return seen->calls == seen->cancel_at;
}

static wolfe_status train_observed(const dataset *data, const char *settings, observer *seen,
                                   wolfe_model **model) {
    view handles = view_create(data, DENSE_DOUBLE);
    wolfe_options *options = options_from(settings);
    seen->caller = pthread_self();
    assert_ok(wolfe_options_set_progress(options, observe, seen));
    const wolfe_status status = wolfe_train(handles.problem, options, model);
    assert_false(seen->misbehaved);
    wolfe_options_free(options);
    view_free(&handles);
    return status;
}

/* Frees the model. */
static void assert_usable_but_unfinished(wolfe_model *model, const dataset *data) {
    assert_non_null(model);
    assert_false(wolfe_model_converged(model));
    assert_true(assert_honest(model, data) > 1e-3);
    double *values = decision_values(model, data, DENSE_DOUBLE);
    for (int64_t k = 0; k < data->rows * wolfe_model_machine_count(model); k++)
        assert_true(isfinite(values[k]));
    free(values);
    wolfe_model_free(model);
}

/* Overlapping classes under a huge C take far more steps than any of these tests waits for. */
static const char ENDLESS[] = "gamma=0.5 cost=1e9 threads=3";

static dataset overlapping(int classes) {
    return dataset_random((recipe){.rows = 900, .columns = 2, .classes = classes, .separation = 1});
}

static void progress_rises_on_the_calling_thread(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 3000, .columns = 8, .classes = 6});
    observer seen = {0};
    wolfe_model *model = NULL;
    assert_ok(train_observed(&data, "cost=100 threads=3", &seen, &model));
    assert_true(seen.calls >= 1);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void any_callback_can_cancel(void **state) {
    (void)state;
    for (int classes = 2; classes <= 4; classes += 2) {
        dataset data = overlapping(classes);
        for (int cancel_at = 1; cancel_at <= 3; cancel_at++) {
            observer seen = {.cancel_at = cancel_at};
            wolfe_model *model = NULL;
            assert_status(train_observed(&data, ENDLESS, &seen, &model), WOLFE_CANCELLED);
            assert_int_equal(seen.calls, cancel_at);
            assert_usable_but_unfinished(model, &data);
        }
        dataset_free(&data);
    }
}

static void a_callback_can_be_removed(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 20, .columns = 2});
    view handles = view_create(&data, DENSE_DOUBLE);
    wolfe_options *options = options_from("");
    observer seen = {.cancel_at = 1};
    assert_ok(wolfe_options_set_progress(options, observe, &seen));
    assert_ok(wolfe_options_set_progress(options, NULL, NULL));
    wolfe_model *model = NULL;
    assert_ok(wolfe_train(handles.problem, options, &model));
    assert_int_equal(seen.calls, 0);
    wolfe_model_free(model);
    wolfe_options_free(options);
    view_free(&handles);
    dataset_free(&data);
}

static void the_iteration_limit_holds_for_each_machine(void **state) {
    (void)state;
    const struct {
        const char *settings;
        int64_t steps;
    } limits[] = {{"max-iterations=1", 1},
                  {"max-iterations=7 kernel=linear", 7},
                  {"max-iterations=500 cost=1e6", 500}};
    for (int classes = 2; classes <= 3; classes++) {
        dataset data = overlapping(classes);
        for (int64_t k = 0; k < LENGTH(limits); k++) {
            wolfe_model *model = NULL;
            assert_status(try_training(&data, DENSE_DOUBLE, limits[k].settings, &model),
                          WOLFE_ITERATION_LIMIT);
            assert_int_equal(wolfe_model_iterations(model),
                             limits[k].steps * wolfe_model_machine_count(model));
            assert_usable_but_unfinished(model, &data);
        }
        dataset_free(&data);
    }
}

static void the_time_limit_stops_the_run(void **state) {
    (void)state;
    const char *const settings[] = {"time-limit=1e-9", "time-limit=0.03 gamma=0.5 cost=1e9"};
    for (int classes = 2; classes <= 4; classes += 2) {
        dataset data = overlapping(classes);
        for (int64_t s = 0; s < LENGTH(settings); s++) {
            wolfe_model *model = NULL;
            assert_status(try_training(&data, DENSE_DOUBLE, settings[s], &model), WOLFE_TIME_LIMIT);
            assert_usable_but_unfinished(model, &data);
        }
        dataset_free(&data);
    }
}

static void generous_limits_do_not_interfere(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 200, .columns = 3});
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "time-limit=1e300 max-iterations=1000000");
    assert_certified(model, &data);
    assert_in_range(wolfe_model_iterations(model), 1, 1000000);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void a_tolerance_below_rounding_error_stalls(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 200, .columns = 5});
    wolfe_model *model = NULL;
    assert_status(try_training(&data, DENSE_DOUBLE, "cost=10 tolerance=1e-300", &model),
                  WOLFE_STALLED);
    assert_false(wolfe_model_converged(model));
    assert_at_most(assert_honest(model, &data), 1e-9);
    wolfe_model_free(model);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_rises_on_the_calling_thread),
        cmocka_unit_test(any_callback_can_cancel),
        cmocka_unit_test(a_callback_can_be_removed),
        cmocka_unit_test(the_iteration_limit_holds_for_each_machine),
        cmocka_unit_test(the_time_limit_stops_the_run),
        cmocka_unit_test(generous_limits_do_not_interfere),
        cmocka_unit_test(a_tolerance_below_rounding_error_stalls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
