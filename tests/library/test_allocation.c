/* Each allocation fails in turn: the status says so, and nothing leaks. This file supplies the
 * allocator, and the linker sends it any call to malloc or realloc that goes around that. */
#include "support/support.h"

#include <dirent.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <zlib.h>

static _Atomic int64_t countdown = -1, live_blocks, strays;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__real_malloc(size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    strays++;
    return __real_malloc(size);
}

void *__wrap_realloc(void *memory, size_t size) {
    strays++;
    return __real_realloc(memory, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* These hand out odd addresses, which also keeps them from free. */
static void *allocate(size_t bytes, void *live) {
    if (countdown-- == 0)
        return NULL;
    ++*(_Atomic int64_t *)live;
    return (char *)__real_malloc(bytes + 1) + 1;
}

static void *resize(void *memory, size_t bytes, void *live) {
    (void)live;
    return countdown-- == 0 ? NULL : (char *)__real_realloc((char *)memory - 1, bytes + 1) + 1;
}

static void release(void *memory, void *live) {
    --*(_Atomic int64_t *)live;
    free((char *)memory - 1);
}

static const char *folder;

static int count_entries(const char *path) {
    DIR *listing = opendir(path);
    int count = 0;
    while (listing && readdir(listing))
        count++;
    assert_true(listing && closedir(listing) == 0);
    return count;
}

/* Makes the call if all before it went well. */
#define THEN(call) (status = status == WOLFE_OK ? (call) : status)

typedef wolfe_status (*workflow)(const view *data, const wolfe_options *options);

static void fail_each_allocation(workflow run, recipe plan, const char *settings,
                                 wolfe_status expected) {
    dataset data = dataset_random(plan);
    view handles = view_create(&data, CSR_DOUBLE);
    wolfe_options *options = options_from(settings);
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_GAMMA, (double[]){1}, 1));
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_COST, (double[]){1, 4}, 2));
    for (int64_t failing = 0;; failing++) {
        const int64_t before = live_blocks, descriptors = count_entries("/proc/self/fd");
        strays = 0;
        countdown = failing;
        const wolfe_status status = run(&handles, options);
        const bool reached = atomic_exchange(&countdown, -1) < 0;
        assert_int_equal(live_blocks, before);
        assert_int_equal(strays, 0);
        assert_int_equal(count_entries("/proc/self/fd"), descriptors);
        assert_status(status, reached ? WOLFE_ERROR_MEMORY : expected);
        if (!reached) {
            assert_true(failing > 20);
            break;
        }
    }
    wolfe_options_free(options);
    view_free(&handles);
    dataset_free(&data);
}

static wolfe_status use_model(const wolfe_model *model, const view *data,
                              const wolfe_options *options) {
    static double outputs[4096];
    static char bytes[1 << 20];
    int64_t size = 0;
    wolfe_model *copy = NULL;
    wolfe_certificate *judged = NULL;
    wolfe_status status = wolfe_predict(model, data->matrix, options, outputs, LENGTH(outputs));
    THEN(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, bytes, sizeof bytes, &size));
    THEN(wolfe_model_from_bytes(bytes, size, &copy));
    THEN(wolfe_certify(copy, data->problem, options, &judged));
    wolfe_certificate_free(judged);
    wolfe_model_free(copy);
    return status;
}

static wolfe_status train_and_use(const view *data, const wolfe_options *options) {
    wolfe_model *model = NULL;
    wolfe_witness *witness = NULL;
    wolfe_status status = wolfe_train_or_witness(data->problem, options, &witness, &model);
    THEN(use_model(model, data, options));
    wolfe_witness_free(witness);
    wolfe_model_free(model);
    return status;
}

static wolfe_status validate_and_search(const view *data, const wolfe_options *options) {
    wolfe_validation *validation = NULL;
    wolfe_search *search = NULL;
    wolfe_status status = wolfe_cross_validate(data->problem, options, &validation);
    THEN(wolfe_search_grid(data->problem, options, &search));
    THEN(wolfe_search_plot(search, path_in(folder, "search.svg").text));
    wolfe_search_free(search);
    wolfe_validation_free(validation);
    return status;
}

/* Trains on a file, and reads it again in batches for the model as it was saved. */
static wolfe_status train_on_file(wolfe_reader *reader, const char *name,
                                  const wolfe_options *options) {
    const file_path data = path_in(folder, name), saved = path_in(folder, "model");
    wolfe_problem *problem = NULL;
    wolfe_model *model = NULL, *loaded = NULL;
    wolfe_status status = wolfe_reader_open(reader, data.text, NULL);
    THEN(wolfe_reader_next(reader, 0, &problem));
    THEN(wolfe_train(problem, options, &model));
    THEN(wolfe_model_save(model, saved.text, WOLFE_FORMAT_NATIVE));
    THEN(wolfe_model_load(saved.text, &loaded));
    THEN(wolfe_reader_open(reader, data.text, loaded));
    while (status == WOLFE_OK && problem) {
        double labels[64];
        THEN(wolfe_predict(loaded, wolfe_problem_matrix(problem), options, labels, LENGTH(labels)));
        wolfe_problem_free(problem);
        problem = NULL;
        THEN(wolfe_reader_next(reader, 3, &problem));
    }
    wolfe_reader_free(reader);
    wolfe_problem_free(problem);
    wolfe_model_free(loaded);
    wolfe_model_free(model);
    return status;
}

static wolfe_status read_libsvm_text(const view *data, const wolfe_options *options) {
    (void)data;
    wolfe_reader *reader = NULL;
    const wolfe_status status = wolfe_reader_create(&reader);
    return status == WOLFE_OK ? train_on_file(reader, "rows.gz", options) : status;
}

static wolfe_status read_table(const view *data, const wolfe_options *options) {
    (void)data;
    static const char *const SETTINGS[][2] = {
        {"encoding", "latin1"}, {"target", "kind"},  {"weight-column", "weight"},
        {"ignore", "id"},       {"missing", "none"}, {"categorical", "zone"},
        {"impute", "on"}};
    wolfe_reader *reader = NULL;
    wolfe_status status = wolfe_reader_create(&reader);
    for (int64_t k = 0; k < LENGTH(SETTINGS); k++)
        THEN(wolfe_reader_set(reader, SETTINGS[k][0], SETTINGS[k][1]));
    if (status == WOLFE_OK)
        return train_on_file(reader, "table.csv", options);
    wolfe_reader_free(reader);
    return status;
}

static wolfe_status use_other_files(const view *data, const wolfe_options *options) {
    const file_path file = path_in(folder, "file");
    wolfe_model *model = NULL, *loaded = NULL;
    wolfe_options *ranged = NULL;
    wolfe_problem *problem = NULL;
    wolfe_certificate *judged = NULL;
    double numbers[2];
    wolfe_status status = wolfe_train(data->problem, options, &model);
    THEN(wolfe_model_save_ranges(model, file.text));
    THEN(wolfe_options_create(&ranged));
    THEN(wolfe_options_read_ranges(ranged, file.text));
    THEN(wolfe_options_set_class_weight(ranged, 1, 2));
    THEN(wolfe_options_set_grid(ranged, WOLFE_OPTION_COST, (double[]){1, 4}, 2));
    wolfe_model_free(model);
    model = NULL;
    THEN(wolfe_train(data->problem, NULL, &model));
    THEN(wolfe_model_save(model, file.text, WOLFE_FORMAT_LIBSVM));
    THEN(wolfe_model_load(file.text, &loaded));
    THEN(wolfe_certify(loaded, data->problem, NULL, &judged));
    THEN(wolfe_write_file(file.text, "1\n2\n", 4));
    THEN(wolfe_numbers_read(file.text, numbers, 2));
    THEN(wolfe_problem_read(path_in(folder, "rows.gz").text, &problem));
    THEN(wolfe_problem_set_weights(problem, (double[]){1, 2, 1, 1, 1}));
    THEN(wolfe_problem_set_folds(problem, (int32_t[]){0, 0, 1, 1, 1}));
    wolfe_problem_free(problem);
    wolfe_certificate_free(judged);
    wolfe_options_free(ranged);
    wolfe_model_free(loaded);
    wolfe_model_free(model);
    return status;
}

static wolfe_status plot(const view *data, const wolfe_options *options) {
    wolfe_model *model = NULL;
    wolfe_view *shown = NULL;
    wolfe_status status = wolfe_train(data->problem, options, &model);
    THEN(wolfe_view_create(&shown));
    THEN(wolfe_view_hold(shown, 3, 0.5));
    THEN(wolfe_view_set_text(shown, WOLFE_VIEW_TITLE, "A title"));
    THEN(wolfe_plot(model, data->problem, shown, options, path_in(folder, "plot.svg").text));
    wolfe_view_free(shown);
    wolfe_model_free(model);
    return status;
}

static wolfe_status study(const view *data, const wolfe_options *options) {
    enum { ROWS = 20 };
    double values[ROWS] = {0}, figure = 0;
    int64_t count = 0;
    const char *hint = NULL;
    wolfe_model *model = NULL, *recovered = NULL;
    wolfe_geometry *geometry = NULL;
    wolfe_qp *qp = NULL;
    wolfe_status status = wolfe_train(data->problem, options, &model);
    THEN(wolfe_training_hint(data->problem, NULL, &hint));
    THEN(wolfe_model_margin(model, 0, options, NULL, &figure));
    THEN(wolfe_model_sparse_weights(model, 0, NULL, NULL, 0, &count));
    THEN(wolfe_model_weights(model, 0, values, ROWS));
    THEN(wolfe_hyperplane_measure(data->problem, options, values, 3, 0, NULL, NULL, &figure));
    THEN(wolfe_geometry_create(model, data->problem, options, &geometry));
    THEN(wolfe_geometry_measure(geometry, 0, NULL, NULL, NULL, values, NULL, NULL, ROWS));
    THEN(wolfe_model_from_alphas(data->problem, options, values, ROWS, 0, &recovered));
    THEN(wolfe_qp_create(data->problem, options, &qp));
    THEN(wolfe_qp_save(qp, path_in(folder, "qp").text));
    wolfe_qp_free(qp);
    wolfe_geometry_free(geometry);
    wolfe_model_free(recovered);
    wolfe_model_free(model);
    return status;
}

static void in_training_and_prediction(void **state) {
    (void)state;
    fail_each_allocation(train_and_use, (recipe){.rows = 500, .columns = 3}, "threads=1", WOLFE_OK);
    fail_each_allocation(train_and_use, (recipe){.rows = 40, .columns = 300, .classes = 3},
                         "threads=2 scale=standard balanced=on", WOLFE_OK);
    fail_each_allocation(train_and_use, (recipe){.rows = 40, .columns = 100000, .per_row = 4},
                         "threads=1 kernel=linear probability=on", WOLFE_OK);
    fail_each_allocation(train_and_use, (recipe){.rows = 40, .columns = 3},
                         "threads=1 formulation=nu-svr", WOLFE_OK);
}

static void in_the_linear_methods(void **state) {
    (void)state;
    fail_each_allocation(train_and_use, (recipe){.rows = 400, .columns = 3},
                         "threads=1 kernel=linear", WOLFE_OK);
    fail_each_allocation(train_and_use, (recipe){.rows = 800, .columns = 2000, .per_row = 8},
                         "threads=1 kernel=linear", WOLFE_OK);
}

static void in_the_hard_margin(void **state) {
    (void)state;
    fail_each_allocation(train_and_use, (recipe){.rows = 60, .columns = 4}, "threads=1 cost=inf",
                         WOLFE_OK);
    fail_each_allocation(train_and_use, (recipe){.rows = 60, .columns = 2},
                         "threads=1 kernel=linear cost=inf", WOLFE_ERROR_NOT_SEPARABLE);
}

static void in_cross_validation_and_search(void **state) {
    (void)state;
    fail_each_allocation(validate_and_search, (recipe){.rows = 30, .columns = 2},
                         "threads=2 folds=2 metric=roc-auc", WOLFE_OK);
}

static void in_readers_and_files(void **state) {
    (void)state;
    gzFile rows = gzopen(path_in(folder, "rows.gz").text, "w");
    gzputs(rows, "1 2:1 1:3\n-1 1:1\n1 1:4 7:1\n-1 2:2\n-1 3:1\n");
    assert_int_equal(gzclose(rows), Z_OK);
    write_text(path_in(folder, "table.csv").text,
               "A title\n\nid,size,colour,zone,weight,kind\n1,2.5,red,1,1,caf\xe9\n"
               "2,none,\"pale, blue\",2,2,bar\n3,4,none,1,1,bar\n4,1,red,3,1,caf\xe9\n"
               "5,3,green,2,1,inn\n");
    const recipe plan = {.rows = 20, .columns = 3};
    fail_each_allocation(read_libsvm_text, plan, "threads=1", WOLFE_OK);
    fail_each_allocation(read_table, plan, "threads=1 scale=auto", WOLFE_OK);
    fail_each_allocation(use_other_files, plan, "threads=1 scale=minmax", WOLFE_OK);
}

static void in_plots_and_theory(void **state) {
    (void)state;
    fail_each_allocation(plot, (recipe){.rows = 20, .columns = 3}, "threads=1", WOLFE_OK);
    fail_each_allocation(plot, (recipe){.rows = 20, .columns = 3, .classes = 3},
                         "threads=1 kernel=linear", WOLFE_OK);
    fail_each_allocation(study, (recipe){.rows = 20, .columns = 3}, "threads=1 kernel=linear",
                         WOLFE_OK);
}

static void the_allocator_changes_only_while_nothing_is_held(void **state) {
    (void)state;
    assert_error(wolfe_set_allocator(allocate, NULL, release, NULL), WOLFE_ERROR_ARGUMENT,
                 "all of");
    wolfe_options *options = options_from("");
    assert_true(live_blocks > 0);
    assert_error(wolfe_set_allocator(NULL, NULL, NULL, NULL), WOLFE_ERROR_ARGUMENT, "handle");
    wolfe_options_free(options);
    assert_ok(wolfe_set_allocator(NULL, NULL, NULL, NULL));
    strays = 0;
    options = options_from("");
    assert_true(strays > 0 && live_blocks == 0);
    wolfe_options_free(options);
}

static int set_up(void **state) {
    const int failed = temp_folder_create(state);
    folder = *state;
    return failed || wolfe_set_allocator(allocate, resize, release, &live_blocks) != WOLFE_OK;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_training_and_prediction),
        cmocka_unit_test(in_the_linear_methods),
        cmocka_unit_test(in_the_hard_margin),
        cmocka_unit_test(in_cross_validation_and_search),
        cmocka_unit_test(in_readers_and_files),
        cmocka_unit_test(in_plots_and_theory),
        cmocka_unit_test(the_allocator_changes_only_while_nothing_is_held),
    };
    return cmocka_run_group_tests(tests, set_up, temp_folder_remove);
}
