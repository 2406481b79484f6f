/* Options: their defaults, their ranges, their table, and the gamma that the data implies. */
#include "base/platform.h"
#include "support/support.h"

#include <math.h>

#define assert_rejected(call, words) assert_error(call, WOLFE_ERROR_ARGUMENT, words)

typedef struct {
    wolfe_option key;
    bool is_real;
    const char *name;
    double initial;
    const char *text; /* another valid value */
    double value, too_low;
} known_option;

static const known_option OPTIONS[] = {
    {WOLFE_OPTION_FORMULATION, false, "formulation", WOLFE_C_SVC, "c-svc", WOLFE_C_SVC, -1},
    {WOLFE_OPTION_KERNEL, false, "kernel", WOLFE_RBF, "sigmoid", WOLFE_SIGMOID, -1},
    {WOLFE_OPTION_DEGREE, false, "degree", 3, "5", 5, -1},
    {WOLFE_OPTION_GAMMA, true, "gamma", 0, "0.1", 0.1, -1e-9},
    {WOLFE_OPTION_COEF0, true, "coef0", 0, "-2.5", -2.5, -INFINITY},
    {WOLFE_OPTION_COST, true, "cost", 1, "1e2", 100, 0},
    {WOLFE_OPTION_TOLERANCE, true, "tolerance", 1e-3, "1e-6", 1e-6, 0},
    {WOLFE_OPTION_CACHE_MB, true, "cache-mb", 1024, "0.5", 0.5, -1},
    {WOLFE_OPTION_SHRINKING, false, "shrinking", 1, "0", 0, -1},
    {WOLFE_OPTION_THREADS, false, "threads", 0, "3", 3, -1},
    {WOLFE_OPTION_MAX_ITERATIONS, false, "max-iterations", 0, "5000000000", 5e9, -1},
    {WOLFE_OPTION_TIME_LIMIT, true, "time-limit", 0, "60", 60, -1},
    {WOLFE_OPTION_SLACK, false, "slack", WOLFE_SLACK_SUM, "mean", WOLFE_SLACK_MEAN, -1},
    {WOLFE_OPTION_NU, true, "nu", 0.5, "1", 1, 0},
    {WOLFE_OPTION_EPSILON, true, "epsilon", 0.1, "0", 0, -1e-9},
    {WOLFE_OPTION_PROBABILITY, false, "probability", 0, "on", 1, -1},
    {WOLFE_OPTION_MULTICLASS, false, "multiclass", WOLFE_ONE_VS_ONE, "ovr", WOLFE_ONE_VS_REST, -1},
    {WOLFE_OPTION_BALANCED, false, "balanced", 0, "1", 1, -1},
    {WOLFE_OPTION_SEED, false, "seed", 0, "42", 42, -1},
    {WOLFE_OPTION_FOLDS, false, "folds", 5, "10", 10, 1},
    {WOLFE_OPTION_METRIC, false, "metric", WOLFE_METRIC_AUTO, "roc-auc", WOLFE_ROC_AUC, -1},
    {WOLFE_OPTION_SCALE, false, "scale", WOLFE_SCALE_NONE, "maxabs", WOLFE_SCALE_MAXABS, -1},
};

static double get(const wolfe_options *options, const known_option *option) {
    return option->is_real ? option_real(options, option->key)
                           : (double)option_int(options, option->key);
}

/* The default cache shrinks where memory is scarce. */
static double initial(const known_option *option) {
    return option->key == WOLFE_OPTION_CACHE_MB
               ? fmin(option->initial, wolfe_process_limits().bytes / (4 << 20))
               : option->initial;
}

static wolfe_status set(wolfe_options *options, const known_option *option, double value) {
    return option->is_real ? wolfe_options_set_real(options, option->key, value)
                           : wolfe_options_set_int(options, option->key, (int64_t)value);
}

static void each_option_has_its_default_and_both_setters(void **state) {
    (void)state;
    assert_int_equal(wolfe_option_count(), LENGTH(OPTIONS));
    for (const known_option *option = OPTIONS; option < OPTIONS + LENGTH(OPTIONS); option++) {
        wolfe_options *options = options_from("");
        assert_string_equal(wolfe_option_name(option->key), option->name);
        assert_true(*wolfe_option_help(option->key));
        assert_near(get(options, option), initial(option), 0);
        assert_near(get(NULL, option), initial(option), 0);

        assert_ok(wolfe_options_set(options, option->name, option->text));
        assert_near(get(options, option), option->value, 0);
        assert_ok(wolfe_options_set(options, option->name, wolfe_option_default(option->key)));
        assert_near(get(options, option), option->initial, 0);
        assert_ok(set(options, option, option->value));
        for (const known_option *other = OPTIONS; other < OPTIONS + LENGTH(OPTIONS); other++)
            assert_near(get(options, other), other == option ? other->value : initial(other), 0);
        wolfe_options_free(options);
    }
}

static void a_bad_value_names_its_option_and_changes_nothing(void **state) {
    (void)state;
    const char *const texts[] = {"", "many", "1x", "1,5", "nan", "-inf", "1e999"};
    wolfe_options *options = options_from("");
    for (const known_option *option = OPTIONS; option < OPTIONS + LENGTH(OPTIONS); option++) {
        assert_rejected(set(options, option, option->too_low), option->name);
        for (int64_t t = 0; t < LENGTH(texts); t++)
            assert_rejected(wolfe_options_set(options, option->name, texts[t]), option->name);
        int64_t integer = 0;
        double real = 0;
        if (option->is_real) {
            assert_rejected(set(options, option, NAN), option->name);
            if (option->key != WOLFE_OPTION_COST) /* which asks for a hard margin */
                assert_rejected(set(options, option, INFINITY), option->name);
            assert_rejected(wolfe_options_set_int(options, option->key, 1), option->name);
            assert_rejected(wolfe_options_get_int(options, option->key, &integer), option->name);
        } else {
            assert_rejected(wolfe_options_set_int(options, option->key, INT64_MAX), option->name);
            assert_rejected(wolfe_options_set(options, option->name, "0.5"), option->name);
            assert_rejected(wolfe_options_set_real(options, option->key, 0), option->name);
            assert_rejected(wolfe_options_get_real(options, option->key, &real), option->name);
        }
        assert_near(get(options, option), option->initial, 0);
    }
    assert_rejected(wolfe_options_set_int(options, WOLFE_OPTION_SHRINKING, 2), "shrinking");
    assert_rejected(wolfe_options_set(options, "kernel", "gaussian"), "rbf");
    wolfe_options_free(options);
}

static void unknown_keys_and_null_arguments_are_refused(void **state) {
    (void)state;
    wolfe_options *options = options_from("");
    int64_t integer = 0;
    double real = 0;
    const wolfe_option unknown[] = {(wolfe_option)0, (wolfe_option)(wolfe_option_count() + 1)};
    for (int64_t k = 0; k < LENGTH(unknown); k++) {
        assert_rejected(wolfe_options_set_int(options, unknown[k], 1), "");
        assert_rejected(wolfe_options_set_real(options, unknown[k], 1), "");
        assert_rejected(wolfe_options_get_int(options, unknown[k], &integer), "");
        assert_rejected(wolfe_options_get_real(options, unknown[k], &real), "");
        assert_null(wolfe_option_name(unknown[k]));
        assert_null(wolfe_option_choices(unknown[k]));
        assert_null(wolfe_option_default(unknown[k]));
        assert_null(wolfe_option_help(unknown[k]));
        assert_int_equal(wolfe_option_flag(unknown[k]), 0);
    }
    assert_rejected(wolfe_options_set(options, "colour", "1"), "colour");
    assert_rejected(wolfe_options_create(NULL), "");
    assert_rejected(wolfe_options_set(NULL, "cost", "1"), "");
    assert_rejected(wolfe_options_set(options, NULL, "1"), "");
    assert_rejected(wolfe_options_set(options, "cost", NULL), "");
    assert_rejected(wolfe_options_set_int(NULL, WOLFE_OPTION_DEGREE, 1), "");
    assert_rejected(wolfe_options_set_real(NULL, WOLFE_OPTION_COST, 1), "");
    assert_rejected(wolfe_options_get_int(options, WOLFE_OPTION_DEGREE, NULL), "");
    assert_rejected(wolfe_options_get_real(options, WOLFE_OPTION_COST, NULL), "");
    assert_rejected(wolfe_options_set_progress(NULL, NULL, NULL), "");
    wolfe_options_free(options);
}

static void the_table_gives_choices_and_flags(void **state) {
    (void)state;
    assert_string_equal(wolfe_option_choices(WOLFE_OPTION_KERNEL),
                        "linear|polynomial|rbf|sigmoid|precomputed|callback");
    assert_null(wolfe_option_choices(WOLFE_OPTION_COST));
    const char flags[LENGTH(OPTIONS)] = "stdgrcemh\0\0\0\0npb";
    for (int64_t k = 0; k < LENGTH(OPTIONS); k++)
        assert_int_equal(wolfe_option_flag(OPTIONS[k].key), flags[k]);
}

static void a_model_remembers_the_options_that_define_it(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 20, .columns = 2});
    wolfe_model *model = train_on(
        &data, DENSE_DOUBLE, "kernel=polynomial degree=2 gamma=0.3 coef0=4 cost=5 tolerance=0.01");
    const reference_kernel kernel = kernel_of(model);
    assert_int_equal(kernel.kind, WOLFE_POLYNOMIAL);
    assert_near(kernel.degree, 2, 0);
    assert_near(kernel.gamma, 0.3, 0);
    assert_near(kernel.coef0, 4, 0);
    assert_near(option_real(wolfe_model_options(model), WOLFE_OPTION_COST), 5, 0);
    assert_near(option_real(wolfe_model_options(model), WOLFE_OPTION_TOLERANCE), 0.01, 0);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void assert_gamma(const double values[8], const char *settings, double gamma) {
    dataset data = dataset_from_dense(values, (double[]){0, 0, 1, 1}, 4, 2);
    const storage forms[] = {DENSE_DOUBLE, DENSE_STRIDED, CSR_DOUBLE};
    for (int64_t f = 0; f < LENGTH(forms); f++) {
        wolfe_model *model = train_on(&data, forms[f], settings);
        assert_near(kernel_of(model).gamma, gamma, 1e-12 * gamma);
        assert_certified(model, &data);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

/* The columns' variances are 5 and 3, and the mean of |x|^2 is 18. */
static void the_default_gamma_follows_the_data(void **state) {
    (void)state;
    const double values[] = {0, 0, 2, 0, 4, 0, 6, 4};
    assert_gamma(values, "", 1.0 / 8);
    assert_gamma(values, "kernel=polynomial", 1.0 / 18);
    assert_gamma(values, "kernel=sigmoid", 1.0 / 18);
    assert_gamma((double[]){1e9, 0, 1e9 + 2, 0, 1e9 + 4, 0, 1e9 + 6, 4}, "", 1.0 / 8);
    assert_gamma((double[]){0.1, 7, 0.1, 7, 0.1, 7, 0.1, 7}, "", 1);
    assert_gamma((double[8]){0}, "kernel=polynomial", 1);
}

static void null_options_are_the_defaults(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 50, .columns = 3});
    view handles = view_create(&data, DENSE_DOUBLE);
    wolfe_model *implicit = NULL, *explicit = train_on(&data, DENSE_DOUBLE, "");
    assert_ok(wolfe_train(handles.problem, NULL, &implicit));
    for (const known_option *option = OPTIONS; option < OPTIONS + LENGTH(OPTIONS); option++)
        assert_near(get(wolfe_model_options(implicit), option),
                    get(wolfe_model_options(explicit), option), 0);
    assert_certified(implicit, &data);
    wolfe_model_free(explicit);
    wolfe_model_free(implicit);
    view_free(&handles);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_option_has_its_default_and_both_setters),
        cmocka_unit_test(a_bad_value_names_its_option_and_changes_nothing),
        cmocka_unit_test(unknown_keys_and_null_arguments_are_refused),
        cmocka_unit_test(the_table_gives_choices_and_flags),
        cmocka_unit_test(a_model_remembers_the_options_that_define_it),
        cmocka_unit_test(the_default_gamma_follows_the_data),
        cmocka_unit_test(null_options_are_the_defaults),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
