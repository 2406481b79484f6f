/* Each allocation fails in turn: the status says so, and nothing leaks. The linker sends the
 * library's calls to malloc, realloc and free through this file. */
#include "support/support.h"

#include <stdatomic.h>
#include <stdlib.h>

static _Atomic int64_t countdown = -1, live_blocks;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__real_malloc(size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_free(void *memory);

void *__wrap_malloc(size_t size) {
    if (countdown-- == 0)
        return NULL;
    live_blocks++;
    return __real_malloc(size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return countdown-- == 0 ? NULL : __real_realloc(memory, size);
}

void __wrap_free(void *memory) {
    live_blocks -= memory != NULL;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

typedef wolfe_status (*workflow)(const view *data, const wolfe_options *options);

static void fail_each_allocation(workflow run, recipe plan, const char *settings,
                                 wolfe_status expected) {
    dataset data = dataset_random(plan);
    view handles = view_create(&data, CSR_DOUBLE);
    wolfe_options *options = options_from(settings);
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_GAMMA, (double[]){1}, 1));
    assert_ok(wolfe_options_set_grid(options, WOLFE_OPTION_COST, (double[]){1, 4}, 2));
    for (int64_t failing = 0;; failing++) {
        const int64_t before = live_blocks;
        countdown = failing;
        const wolfe_status status = run(&handles, options);
        const bool reached = atomic_exchange(&countdown, -1) < 0;
        assert_int_equal(live_blocks, before);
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
    if (status == WOLFE_OK)
        status = wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, bytes, sizeof bytes, &size);
    if (status == WOLFE_OK)
        status = wolfe_model_from_bytes(bytes, size, &copy);
    if (status == WOLFE_OK)
        status = wolfe_certify(copy, data->problem, options, &judged);
    wolfe_certificate_free(judged);
    wolfe_model_free(copy);
    return status;
}

static wolfe_status train_and_use(const view *data, const wolfe_options *options) {
    wolfe_model *model = NULL;
    wolfe_witness *witness = NULL;
    wolfe_status status = wolfe_train_or_witness(data->problem, options, &witness, &model);
    if (status == WOLFE_OK)
        status = use_model(model, data, options);
    wolfe_witness_free(witness);
    wolfe_model_free(model);
    return status;
}

static wolfe_status validate_and_search(const view *data, const wolfe_options *options) {
    wolfe_validation *validation = NULL;
    wolfe_search *search = NULL;
    wolfe_status status = wolfe_cross_validate(data->problem, options, &validation);
    if (status == WOLFE_OK)
        status = wolfe_search_grid(data->problem, options, &search);
    wolfe_search_free(search);
    wolfe_validation_free(validation);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_training_and_prediction),
        cmocka_unit_test(in_the_linear_methods),
        cmocka_unit_test(in_the_hard_margin),
        cmocka_unit_test(in_cross_validation_and_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
