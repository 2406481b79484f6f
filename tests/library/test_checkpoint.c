/* A run with a checkpoint goes on from where it stopped, and gives what an unbroken one gives. */
#include "library/forms.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { EMPTY_BYTES = 48 };

static wolfe_options *with_checkpoint(int formulation, const char *settings, const char *path) {
    wolfe_options *options = options_for(formulation, settings);
    assert_ok(wolfe_options_set_checkpoint(options, path, 0));
    return options;
}

static int64_t size_of(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 ? file.st_size : -1;
}

/* The first checkpoint of some size: what a kill just then would have left. */
static struct {
    int64_t least_bytes, size;
    char *bytes;
} left_behind = {.least_bytes = INT64_MAX};

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker sends the library's renames here. */
int __real_rename(const char *from, const char *to);

int __wrap_rename(const char *from, const char *to) {
    if (size_of(from) >= left_behind.least_bytes) {
        left_behind.bytes = read_bytes(from, &left_behind.size);
        left_behind.least_bytes = INT64_MAX;
    }
    return __real_rename(from, to);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void assert_passes_certificate(const wolfe_model *model, const dataset *data) {
    view handles = view_create(data, DENSE_DOUBLE);
    wolfe_certificate *proof = NULL;
    assert_ok(wolfe_certify(model, handles.problem, NULL, &proof));
    assert_int_equal(wolfe_certificate_verdict(proof), WOLFE_OPTIMAL);
    wolfe_certificate_free(proof);
    view_free(&handles);
}

static void every_formulation_goes_on_after_a_kill(void **folder) {
    const file_path path = path_in(*folder, "progress");
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        dataset data = data_for(formulation, (recipe){3000, 6, 1, .duplicates = 0.05});
        wolfe_options *options = options_for(formulation, "gamma=8 nu=0.4 tolerance=1e-5");
        wolfe_model *unbroken = train_with(&data, CSR_DOUBLE, options);
        left_behind.least_bytes = 10 * wolfe_model_support_count(unbroken); /* each takes 12 */
        assert_ok(wolfe_options_set_checkpoint(options, path.text, 0));
        wolfe_model *model = train_with(&data, CSR_DOUBLE, options);
        assert_same_decisions(model, unbroken, &data, 0);
        wolfe_model_free(model);

        write_bytes(path.text, left_behind.bytes, left_behind.size);
        assert_ok(wolfe_options_set_checkpoint(options, path.text, 60));
        model = train_with(&data, DENSE_DOUBLE, options);
        assert_passes_certificate(model, &data);
        assert_same_decisions(model, unbroken, &data, 1e-3);
        assert_true(wolfe_model_iterations(model) < wolfe_model_iterations(unbroken));
        assert_int_equal(remove(path.text), 0);
        free(left_behind.bytes);
        wolfe_model_free(model);
        wolfe_model_free(unbroken);
        wolfe_options_free(options);
        dataset_free(&data);
    }
}

/* A linear kernel that counts its values, and fails once it has given enough. */
typedef struct {
    int64_t values, limit;
    double stretch;
} ration;

static int rationed(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                    const wolfe_matrix *right, const int32_t *right_rows, int64_t right_count,
                    double *block, void *user) {
    ration *used = user;
    for (int64_t k = 0; k < left_count * right_count; k++) {
        double x[2], y[2];
        wolfe_matrix_get_row(left, left_rows[k / right_count], x, 2);
        wolfe_matrix_get_row(right, right_rows[k % right_count], y, 2);
        block[k] = x[0] * y[0] * (1 + used->stretch) + x[1] * y[1];
    }
    return (used->values += left_count * right_count) > used->limit;
}

/* Gives a figure that depends on every job of the call. */
static wolfe_status run_call(int kind, const wolfe_problem *problem, const wolfe_options *options,
                             double *figure) {
    wolfe_model *model = NULL;
    wolfe_validation *validation = NULL;
    wolfe_search *search = NULL;
    const wolfe_status status = kind == 0   ? wolfe_train(problem, options, &model)
                                : kind == 1 ? wolfe_cross_validate(problem, options, &validation)
                                            : wolfe_search_grid(problem, options, &search);
    double chances[6] = {0};
    if (model)
        assert_ok(wolfe_probabilities_row(model, (double[]){0.3, -0.2}, NULL, 2, chances, 6));
    *figure = validation ? wolfe_validation_score(validation, WOLFE_LOG_LOSS) : chances[0];
    for (int64_t cell = 0; cell < wolfe_search_cell_count(search); cell++)
        *figure += wolfe_search_score(search, cell);
    wolfe_search_free(search);
    wolfe_validation_free(validation);
    wolfe_model_free(model);
    return status;
}

/* One file serves all three calls. Each breaks off after four fifths of its kernel values. */
static void finished_jobs_are_not_done_again(void **folder) {
    const file_path path = path_in(*folder, "progress");
    dataset data = dataset_random((recipe){300, 2, 1, .classes = 6});
    view handles = view_create(&data, DENSE_DOUBLE);
    ration used;
    wolfe_options *options = options_from("probability=1 threads=1 tolerance=1e-9");
    assert_ok(wolfe_options_set_kernel_callback(options, rationed, &used));
    double expected[3], figure = 0;
    int64_t all[3];
    for (int kind = 0; kind < 3; kind++) {
        used = (ration){.limit = INT64_MAX};
        assert_ok(run_call(kind, handles.problem, options, &expected[kind]));
        all[kind] = used.values;
    }
    assert_ok(wolfe_options_set_checkpoint(options, path.text, 0));
    for (int kind = 0; kind < 3; kind++) {
        used = (ration){.limit = all[kind] * 4 / 5};
        assert_status(run_call(kind, handles.problem, options, &figure), WOLFE_ERROR_CALLBACK);
    }
    for (int k = 0; k < 6; k++) {
        used = (ration){.limit = all[k % 3] / (k < 3 ? 2 : 50)};
        assert_ok(run_call(k % 3, handles.problem, options, &figure));
        assert_near(figure, expected[k % 3], 1e-6);
    }
    for (int kind = 0; kind < 3; kind++) { /* another kernel behind the same pointers */
        used = (ration){.limit = INT64_MAX, .stretch = 30};
        assert_ok(run_call(kind, handles.problem, options, &figure));
        assert_true(used.values > all[kind] / 2 && figure != expected[kind]);
    }
    wolfe_options_free(options);
    view_free(&handles);
    dataset_free(&data);
}

static void other_options_start_afresh(void **folder) {
    const file_path path = path_in(*folder, "progress");
    dataset data = dataset_random((recipe){200, 3, .seed = 1});
    const char *settings[] = {"",
                              "cost=3",
                              "gamma=3",
                              "balanced=1",
                              "scale=minmax",
                              "tolerance=1e-8",
                              "max-iterations=100000"};
    for (int k = 0; k < LENGTH(settings); k++) {
        const int64_t before = size_of(path.text);
        wolfe_options *options = with_checkpoint(WOLFE_C_SVC, settings[k], path.text);
        wolfe_model *model = train_with(&data, DENSE_DOUBLE, options);
        wolfe_model *fresh = train_on(&data, DENSE_DOUBLE, settings[k]);
        assert_same_decisions(model, fresh, &data, 0);
        assert_true(size_of(path.text) > before);
        wolfe_model_free(fresh);
        wolfe_model_free(model);
        wolfe_options_free(options);
    }
    dataset_free(&data);
}

static void assert_refused(const dataset *data, const char *path, wolfe_status status,
                           const char *words) {
    int64_t size = 0, size_after = 0;
    char *before = read_bytes(path, &size);
    wolfe_options *options = with_checkpoint(WOLFE_C_SVC, "", path);
    wolfe_model *model = NULL;
    assert_error(try_training_with(data, DENSE_DOUBLE, options, &model), status, words);
    char *after = read_bytes(path, &size_after);
    assert_true(size == size_after && memcmp(before, after, (size_t)size) == 0);
    free(after);
    free(before);
    wolfe_options_free(options);
}

static void any_other_file_is_refused_and_kept(void **folder) {
    const file_path path = path_in(*folder, "progress");
    dataset data = dataset_random((recipe){30, 3, .seed = 1});
    wolfe_options *options = with_checkpoint(WOLFE_C_SVC, "", path.text);
    wolfe_model_free(train_with(&data, DENSE_DOUBLE, options));
    int64_t size = 0;
    char *bytes = read_bytes(path.text, &size);

    data.values[50] += 1;
    assert_refused(&data, path.text, WOLFE_ERROR_DATA, "of other data");
    data.values[50] -= 1;
    data.columns++; /* which can change what "auto" scaling means */
    assert_refused(&data, path.text, WOLFE_ERROR_DATA, "of other data");
    data.columns--;
    for (int64_t at = 0; at < size; at++) {
        write_bytes(path.text, bytes, at > 0 ? at : 1);
        assert_refused(&data, path.text, WOLFE_ERROR_FORMAT,
                       at < 16 ? "not a checkpoint" : "damaged");
        bytes[at] ^= 1;
        write_bytes(path.text, bytes, size);
        bytes[at] ^= 1;
        const wolfe_status status = at / 8 == 2   ? WOLFE_ERROR_UNSUPPORTED
                                    : at / 8 == 3 ? WOLFE_ERROR_DATA
                                                  : WOLFE_ERROR_FORMAT;
        assert_refused(&data, path.text, status, path.text);
    }
    wolfe_model *model = NULL;
    assert_ok(wolfe_options_set_checkpoint(options, *folder, 1));
    assert_error(try_training_with(&data, DENSE_DOUBLE, options, &model), WOLFE_ERROR_IO,
                 "not a regular file");
    assert_ok(wolfe_options_set_checkpoint(options, path_in(*folder, "absent/progress").text, 1));
    assert_error(try_training_with(&data, DENSE_DOUBLE, options, &model), WOLFE_ERROR_IO,
                 "absent/progress");
    free(bytes);
    wolfe_options_free(options);
    dataset_free(&data);
}

static void a_file_with_no_records_serves_any_data(void **folder) {
    const file_path path = path_in(*folder, "progress");
    dataset data = dataset_random((recipe){40, 2, .separation = 0.1});
    wolfe_options *options = with_checkpoint(WOLFE_C_SVC, "kernel=linear cost=inf", path.text);
    wolfe_model *model = NULL;
    write_text(path.text, "");
    for (int k = 0; k < 2; k++) {
        data.values[0] = k;
        assert_status(try_training_with(&data, DENSE_DOUBLE, options, &model),
                      WOLFE_ERROR_NOT_SEPARABLE);
    }
    assert_int_equal(size_of(path.text), EMPTY_BYTES);
    wolfe_options_free(options);
    dataset_free(&data);
}

static int move_folder(double done, void *folder) {
    (void)done;
    (void)rename(path_in(folder, "here").text, path_in(folder, "gone").text);
    return 0;
}

static void a_write_that_fails_stops_the_run(void **folder) {
    assert_int_equal(mkdir(path_in(*folder, "here").text, 0700), 0);
    dataset data = dataset_random((recipe){600, 3, 1, .classes = 4});
    wolfe_options *options =
        with_checkpoint(WOLFE_C_SVC, "threads=2", path_in(*folder, "here/progress").text);
    assert_ok(wolfe_options_set_progress(options, move_folder, *folder));
    wolfe_model *model = NULL;
    assert_error(try_training_with(&data, DENSE_DOUBLE, options, &model), WOLFE_ERROR_IO,
                 "here/progress");
    assert_null(model);
    assert_int_equal(size_of(path_in(*folder, "gone/progress").text), EMPTY_BYTES);

    /* With none due before the end, the work is complete by then. */
    assert_int_equal(rename(path_in(*folder, "gone").text, path_in(*folder, "here").text), 0);
    assert_ok(wolfe_options_set_checkpoint(options, path_in(*folder, "here/progress").text, 1e9));
    model = train_with(&data, DENSE_DOUBLE, options);
    assert_certified(model, &data);
    wolfe_model_free(model);
    wolfe_options_free(options);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST_IN_FOLDER(every_formulation_goes_on_after_a_kill),
                                       TEST_IN_FOLDER(finished_jobs_are_not_done_again),
                                       TEST_IN_FOLDER(other_options_start_afresh),
                                       TEST_IN_FOLDER(any_other_file_is_refused_and_kept),
                                       TEST_IN_FOLDER(a_file_with_no_records_serves_any_data),
                                       TEST_IN_FOLDER(a_write_that_fails_stops_the_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
