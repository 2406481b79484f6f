/* Cancellation and limits in calibration, cross-validation and search. */
#include "library/forms.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    int calls, cancel_at;
    double done;
} watcher;

/* The library calls back at most every 20 ms, so a
 * short run makes few calls. Time limits below reach the places that lie between them. */
static int watch(double done, void *user) {
    watcher *seen = user;
    assert_true(seen->calls <= seen->cancel_at && done >= seen->done && done <= 1);
    seen->done = done;
    return seen->calls++ == seen->cancel_at;
}

typedef wolfe_status job(const view *handles, const wolfe_options *options);

static wolfe_status calibrate(const view *handles, const wolfe_options *options) {
    wolfe_model *model = NULL, *copy = NULL;
    const wolfe_status status = wolfe_train(handles->problem, options, &model);
    assert_int_equal(wolfe_model_converged(model), status == WOLFE_OK);
    int64_t size = 0; /* loading checks that every number is finite */
    assert_ok(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, NULL, 0, &size));
    char *bytes = ALLOCATE(char, size);
    assert_ok(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, bytes, size, &size));
    assert_ok(wolfe_model_from_bytes(bytes, size, &copy));
    free(bytes);
    wolfe_model_free(copy);
    wolfe_model_free(model);
    return status;
}

static wolfe_status cross_validate(const view *handles, const wolfe_options *options) {
    wolfe_validation *result = NULL;
    const wolfe_status status = wolfe_cross_validate(handles->problem, options, &result);
    assert_non_null(result);
    assert_int_equal(isnan(wolfe_validation_score(result, WOLFE_METRIC_AUTO)) != 0,
                     status >= WOLFE_TIME_LIMIT);
    wolfe_validation_free(result);
    return status;
}

static wolfe_status search(const view *handles, const wolfe_options *options) {
    wolfe_search *result = NULL;
    const wolfe_status status = wolfe_search_grid(handles->problem, options, &result);
    int64_t scored = 0, converged = 0;
    for (int64_t cell = 0; cell < wolfe_search_cell_count(result); cell++) {
        scored += !isnan(wolfe_search_score(result, cell));
        converged += wolfe_search_converged(result, cell);
    }
    assert_int_equal(scored < wolfe_search_cell_count(result), status >= WOLFE_TIME_LIMIT);
    assert_int_equal(converged == wolfe_search_cell_count(result), status == WOLFE_OK);
    assert_int_equal(wolfe_search_best(result) >= 0, scored > 0);
    wolfe_options *chosen = options_from("");
    assert_status(wolfe_search_apply(result, chosen), scored > 0 ? WOLFE_OK : WOLFE_ERROR_DATA);
    wolfe_options_free(chosen);
    wolfe_search_free(result);
    return status;
}

typedef void interrupter(job *run, const view *handles, wolfe_options *options);

static void interrupt_every_job(interrupter *interrupt, int64_t rows, int formulation_step) {
    static job *const JOBS[] = {calibrate, cross_validate, search};
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation += formulation_step)
        for (int64_t j = 0; j < LENGTH(JOBS); j++) {
            dataset data =
                data_for(formulation, (recipe){.rows = rows / (j + 1), .columns = 5, .classes = 3});
            view handles = view_create(&data, DENSE_DOUBLE);
            wolfe_options *options =
                options_for(formulation, "probability=on folds=3 cost=4 threads=2");
            assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_GAMMA, (double[]){1, 2}, 2));
            assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_NU, (double[]){0.5, 0.6}, 2));
            assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_COST, (double[]){1, 4}, 2));
            interrupt(JOBS[j], &handles, options);
            wolfe_options_free(options);
            view_free(&handles);
            dataset_free(&data);
        }
}

/* Cancels at each of the first few callbacks, and then at ever later ones. */
static void cancel(job *run, const view *handles, wolfe_options *options) {
    for (int at = 0;; at += 1 + at / 2) {
        watcher seen = {.cancel_at = at};
        assert_ok(wolfe_options_set_progress(options, watch, &seen));
        const wolfe_status status = run(handles, options);
        assert_true(seen.calls > 0);
        if (seen.calls <= at) {
            assert_ok(status);
            return;
        }
        /* A request that comes with the work all done may go unneeded. */
        assert_true(status == WOLFE_CANCELLED || (status == WOLFE_OK && at > 0));
    }
}

static void limit_time(job *run, const view *handles, wolfe_options *options) {
    wolfe_status status = WOLFE_TIME_LIMIT;
    for (int step = 0; status != WOLFE_OK; step++) {
        assert_status(status, WOLFE_TIME_LIMIT);
        assert_ok(wolfe_options_set_real(options, WOLFE_OPTION_TIME_LIMIT, 1e-5 * pow(1.6, step)));
        status = run(handles, options);
    }
}

static void limit_steps(job *run, const view *handles, wolfe_options *options) {
    assert_ok(wolfe_options_set_int(options, WOLFE_OPTION_MAX_ITERATIONS, 3));
    assert_status(run(handles, options), WOLFE_ITERATION_LIMIT);
}

static void a_callback_can_cancel(void **state) {
    (void)state;
    interrupt_every_job(cancel, 1800, WOLFE_EPSILON_SVR);
}

static void time_can_run_out_anywhere(void **state) {
    (void)state;
    interrupt_every_job(limit_time, 360, 1);
}

static void the_iteration_limit_leaves_scores(void **state) {
    (void)state;
    interrupt_every_job(limit_steps, 360, 1);
}

static int count_values(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                        const wolfe_matrix *right, const int32_t *right_rows, int64_t right_count,
                        double *block, void *count) {
    for (int64_t k = 0; k < left_count * right_count; k++) {
        double x = 0, y = 0;
        if (wolfe_matrix_get_row(left, left_rows[k / right_count], &x, 1) != WOLFE_OK ||
            wolfe_matrix_get_row(right, right_rows[k % right_count], &y, 1) != WOLFE_OK)
            return 1;
        block[k] = exp(-fabs(x - y));
    }
    *(_Atomic int64_t *)count += left_count * right_count;
    return 0;
}

/* Each machine is too small to be worth cutting short, but together they are not. A nu machine
 * starts with a share nu of its rows as support vectors, and so with work to do. */
static void a_stop_does_not_wait_for_hundreds_of_machines(void **state) {
    (void)state;
    enum { CLASSES = 30, CLASS_ROWS = 200, MACHINES = CLASSES * (CLASSES - 1) / 2 };
    dataset data = dataset_random(
        (recipe){.rows = (int64_t)CLASSES * CLASS_ROWS, .columns = 1, .classes = CLASSES});
    view handles = view_create(&data, DENSE_DOUBLE);
    wolfe_options *options = options_for(WOLFE_NU_SVC, "probability=on threads=2");
    _Atomic int64_t values = 0;
    assert_ok(wolfe_options_set_kernel_callback(options, count_values, &values));
    assert_ok(wolfe_options_set_progress(options, watch, &(watcher){0}));
    assert_status(calibrate(&handles, options), WOLFE_CANCELLED);
    assert_in_range(values, 0, MACHINES * CLASS_ROWS * 10); /* a few rows of each */
    wolfe_options_free(options);
    view_free(&handles);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_callback_can_cancel),
        cmocka_unit_test(a_stop_does_not_wait_for_hundreds_of_machines),
        cmocka_unit_test(time_can_run_out_anywhere),
        cmocka_unit_test(the_iteration_limit_leaves_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
