/* The same data, options, seed and thread count give the same bits, however the threads happen to
 * share the work. With an argument, it also writes a checksum of all results to that file. */
#include "library/forms.h"

#include <stdlib.h>
#include <zlib.h>

enum { RUNS = 3 };

typedef uLong checksum;
typedef checksum job(const view *handles, const wolfe_options *options);

static checksum all_results;

static checksum add_bytes(checksum sum, const void *bytes, int64_t size) {
    return crc32_z(sum, bytes, (size_t)size);
}

static checksum add_reals(checksum sum, const double *values, int64_t count) {
    return add_bytes(sum, values, count * (int64_t)sizeof *values);
}

/* The saved model, and its decision values. */
static checksum train(const view *handles, const wolfe_options *options) {
    wolfe_model *model = NULL;
    int64_t size = 0;
    assert_ok(wolfe_train(handles->problem, options, &model));
    assert_ok(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, NULL, 0, &size));
    const int64_t count = wolfe_matrix_rows(handles->matrix) * wolfe_model_machine_count(model);
    char *bytes = ALLOCATE(char, size);
    double *values = ALLOCATE(double, count);
    assert_ok(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, bytes, size, &size));
    assert_ok(wolfe_decision_values(model, handles->matrix, options, values, count));
    /* The file ends in a CRC, which would cancel another. */
    const checksum sum = add_reals(adler32_z(1, (const Bytef *)bytes, (size_t)size), values, count);
    free(values);
    free(bytes);
    wolfe_model_free(model);
    return sum;
}

static checksum validate_and_search(const view *handles, const wolfe_options *options) {
    wolfe_validation *validation = NULL;
    wolfe_search *search = NULL;
    assert_ok(wolfe_cross_validate(handles->problem, options, &validation));
    assert_ok(wolfe_search_grid(handles->problem, options, &search));
    const double *scores = wolfe_validation_class_scores(validation);
    checksum sum = add_reals(0, scores ? scores : wolfe_validation_predictions(validation),
                             wolfe_matrix_rows(handles->matrix) *
                                 (scores ? wolfe_validation_class_count(validation) : 1));
    for (int64_t cell = 0; cell < wolfe_search_cell_count(search); cell++)
        sum = add_reals(sum, &(double){wolfe_search_score(search, cell)}, 1);
    wolfe_search_free(search);
    wolfe_validation_free(validation);
    return sum;
}

static int cauchy_kernel(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                         const wolfe_matrix *right, const int32_t *right_rows, int64_t right_count,
                         double *block, void *user) {
    (void)user;
    for (int64_t k = 0; k < left_count * right_count; k++) {
        double x = 0, y = 0;
        if (wolfe_matrix_get_row(left, left_rows[k / right_count], &x, 1) != WOLFE_OK ||
            wolfe_matrix_get_row(right, right_rows[k % right_count], &y, 1) != WOLFE_OK)
            return 1;
        block[k] = 1 / (1 + (x - y) * (x - y));
    }
    return 0;
}

/* Frees the data. */
static void assert_repeats(job *run, dataset data, storage form, const char *settings) {
    wolfe_options *options = options_from(settings_of("threads=3 seed=7 %s", settings).text);
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_GAMMA, (double[]){0.5, 2}, 2));
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_COST, (double[]){1, 4}, 2));
    if (option_int(options, WOLFE_OPTION_KERNEL) == WOLFE_CALLBACK)
        assert_ok(wolfe_options_set_kernel_callback(options, cauchy_kernel, NULL));
    checksum sums[RUNS];
    for (int k = 0; k < RUNS; k++) {
        view handles = view_create(&data, form);
        sums[k] = run(&handles, options);
        view_free(&handles);
        if (sums[k] != sums[0])
            fail_msg("run %d differs with %s", k, settings);
    }
    all_results = add_bytes(all_results, sums, sizeof *sums);
    wolfe_options_free(options);
    dataset_free(&data);
}

static void every_formulation_with_probabilities(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++)
        assert_repeats(train, data_for(formulation, (recipe){.rows = 900, .columns = 8}),
                       DENSE_DOUBLE,
                       settings_of("formulation=%d probability=on", formulation).text);
}

static void every_route(void **state) {
    (void)state;
    const struct {
        recipe plan;
        const char *settings;
    } routes[] = {{{.rows = 500, .columns = 260}, "kernel=rbf"},
                  {{.rows = 900, .columns = 40, .duplicates = 0.2}, "kernel=polynomial cache-mb=1"},
                  {{.rows = 600, .columns = 6}, "kernel=sigmoid scale=standard"},
                  {{.rows = 800, .columns = 200, .per_row = 12}, "kernel=rbf"},
                  {{.rows = 800, .columns = 50000, .per_row = 20}, "kernel=rbf"},
                  {{.rows = 6000, .columns = 12}, "kernel=linear"},
                  {{.rows = 2000, .columns = 5000, .per_row = 10}, "kernel=linear"},
                  {{.rows = 500, .columns = 10, .separation = 12}, "cost=inf"},
                  {{.rows = 300, .columns = 1}, "kernel=callback"}};
    for (int64_t r = 0; r < LENGTH(routes); r++)
        assert_repeats(train, dataset_random(routes[r].plan),
                       routes[r].plan.per_row ? CSR_DOUBLE : DENSE_DOUBLE, routes[r].settings);

    dataset bits = dataset_random((recipe){.rows = 800, .columns = 120, .per_row = 14});
    for (int64_t k = 0; k < bits.offsets[bits.rows]; k++)
        bits.values[k] = 1;
    assert_repeats(train, bits, CSR_DOUBLE, "kernel=rbf");
}

/* Which thread gets which machine, and so what its cache held before, differs from run to run. */
static void many_classes(void **state) {
    (void)state;
    const recipe plan = {.rows = 700, .columns = 90, .classes = 6, .majority = 0.3};
    const char *const settings[] = {"probability=on cache-mb=0.5", "multiclass=ovr",
                                    "kernel=linear balanced=on"};
    for (int64_t s = 0; s < LENGTH(settings); s++)
        assert_repeats(train, dataset_random(plan), DENSE_FLOAT, settings[s]);
}

static void cross_validation_and_search(void **state) {
    (void)state;
    const recipe plan = {.rows = 240, .columns = 5, .classes = 3};
    assert_repeats(validate_and_search, dataset_random(plan), DENSE_DOUBLE, "metric=log-loss");
    assert_repeats(validate_and_search, data_for(WOLFE_EPSILON_SVR, plan), CSR_DOUBLE,
                   "formulation=epsilon-svr folds=3");
}

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_formulation_with_probabilities),
        cmocka_unit_test(every_route),
        cmocka_unit_test(many_classes),
        cmocka_unit_test(cross_validation_and_search),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    if (count == 2)
        write_bytes(arguments[1], &all_results, sizeof all_results);
    return failures;
}
