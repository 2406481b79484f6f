/* The certificate in every formulation, with weights: what has converged passes, and what has been
 * disturbed fails. */
#include "support/support.h"
#include "theory/reload.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { ROWS = 90 };

/* A problem and the options that train it. */
typedef struct trial {
    char settings[256];
    dataset data;
    view handles;
    wolfe_options *options;
    wolfe_model *model;
} trial;

/* For regression the labels become offset + scale (class + noise), with many repeats. */
static trial prepare(const char *settings, recipe plan, double offset, double scale) {
    trial run = {.data = dataset_random(plan), .options = options_from(settings)};
    snprintf(run.settings, sizeof run.settings, "%s", settings);
    uint64_t state = plan.seed;
    for (int64_t i = 0; i < plan.rows && strstr(settings, "svr"); i++)
        run.data.labels[i] =
            offset + scale * (run.data.labels[i] + round(4 * random_normal(&state)) / 8);
    run.handles = view_create(&run.data, plan.seed % 2 ? CSR_DOUBLE : DENSE_DOUBLE);
    return run;
}

static void finish(trial *run) {
    wolfe_model_free(run->model);
    wolfe_options_free(run->options);
    view_free(&run->handles);
    dataset_free(&run->data);
}

/* A fifth of the rows get 0, but not those that bring in the classes. */
static void weigh(const trial *run, uint64_t seed) {
    double weights[ROWS];
    for (int i = 0; i < ROWS; i++)
        weights[i] = i > 3 && random_uniform(&seed) < 0.2 ? 0 : exp(random_normal(&seed));
    assert_ok(wolfe_problem_set_weights(run->handles.problem, weights));
}

static wolfe_certificate *certify(const trial *run, const wolfe_model *model,
                                  const wolfe_options *options, bool passes) {
    wolfe_certificate *result = NULL;
    assert_ok(wolfe_certify(model, run->handles.problem, options, &result));
    const wolfe_verdict verdict = wolfe_certificate_verdict(result);
    if (passes ? verdict <= 0 : verdict != WOLFE_NOT_OPTIMAL)
        fail_msg("%s: %s", run->settings, wolfe_certificate_reason(result));
    return result;
}

static void assert_figures_are_the_models(const trial *run) {
    wolfe_certificate *result = certify(run, run->model, NULL, true);
    double dual = 0, size = 1e-3;
    for (int64_t m = 0; m < wolfe_model_machine_count(run->model); m++) {
        dual += wolfe_certificate_figure(result, m, WOLFE_DUAL_OBJECTIVE);
        size += fabs(wolfe_certificate_figure(result, m, WOLFE_PRIMAL_OBJECTIVE));
        assert_at_most(-wolfe_certificate_figure(result, m, WOLFE_DUALITY_GAP), 1e-8 * size);
    }
    if (!(fabs(dual - wolfe_model_dual_objective(run->model)) <= 1e-6 * size))
        fail_msg("%s: the dual objective is %.12g, and the model's %.12g", run->settings, dual,
                 wolfe_model_dual_objective(run->model));
    wolfe_certificate_free(result);
}

/* The model passes as it is and, where LIBSVM's format can hold it, with no record of training. */
static void assert_passes(const trial *run) {
    assert_figures_are_the_models(run);
    if (strstr(run->settings, "ovr") ||
        option_int(run->options, WOLFE_OPTION_SCALE) != WOLFE_SCALE_NONE)
        return;
    wolfe_model *imported = through(WOLFE_FORMAT_LIBSVM, run->model);
    wolfe_certificate_free(certify(run, imported, run->options, true));
    wolfe_model_free(imported);
}

#define PICK(choices, state) ((choices)[random_below(state, LENGTH(choices))])

static const char *const FORMULATIONS[] = {"c-svc", "nu-svc", "one-class", "epsilon-svr", "nu-svr"};

static trial random_trial(uint64_t seed) {
    static const char *const KERNELS[] = {"linear", "rbf", "rbf gamma=0.05", "polynomial coef0=1",
                                          "sigmoid gamma=0.1"};
    static const char *const COSTS[] = {"1", "0.01", "30", "100 slack=mean"};
    static const char *const OTHERS[] = {"", "", "tolerance=1e-7", "tolerance=0.1",
                                         "multiclass=ovr"};
    static const double NUS[] = {1e-6, 0.05, 0.3, 0.5, 0.9, 1}, EPSILONS[] = {0, 1e-4, 0.1, 9};
    static const char *const SCALINGS[] = {"standard", "minmax", "maxabs"};
    static const double SCALES[] = {1, 1e-3, 50};
    uint64_t state = seed;
    char settings[256];
    snprintf(settings, sizeof settings, "formulation=%s kernel=%s cost=%s nu=%g epsilon=%g %s",
             FORMULATIONS[seed % 5], KERNELS[seed / 5 % 5], COSTS[seed / 25 % 4], NUS[seed % 6],
             EPSILONS[seed / 7 % 4], PICK(OTHERS, &state));
    recipe plan = {ROWS, 4, seed, .classes = 2 + (int)random_below(&state, 3)};
    plan.duplicates = random_uniform(&state) < 0.5 ? 0.3 : 0;
    if (random_uniform(&state) < 0.25)
        plan.columns = 200, plan.per_row = 6;
    trial run = prepare(settings, plan, 0, PICK(SCALES, &state));
    if (random_uniform(&state) < 0.3)
        assert_ok(wolfe_options_set(run.options, "scale", PICK(SCALINGS, &state)));
    if (random_uniform(&state) < 0.5)
        weigh(&run, state);
    if (seed % 5 <= WOLFE_NU_SVC && random_uniform(&state) < 0.5)
        assert_ok(wolfe_options_set_class_weight(run.options, 0, plan.classes == 4 ? 0 : 1.7));
    if (seed % 5 <= WOLFE_NU_SVC)
        assert_ok(
            wolfe_options_set_int(run.options, WOLFE_OPTION_BALANCED, random_below(&state, 2)));
    return run;
}

static void converged_models_pass(void **state) {
    (void)state;
    int converged[LENGTH(FORMULATIONS)] = {0};
    for (uint64_t seed = 0; seed < 1200; seed++) {
        trial run = random_trial(seed);
        const wolfe_status status = wolfe_train(run.handles.problem, run.options, &run.model);
        /* nu may be too large, or leave no margin; and rows around the origin leave w = 0. */
        const bool may_fail =
            seed % 5 == WOLFE_NU_SVC ||
            (status == WOLFE_STALLED && strstr(run.settings, "one-class kernel=linear"));
        if (status == WOLFE_OK)
            assert_passes(&run);
        else if (!may_fail)
            fail_msg("%s: %s", run.settings, wolfe_last_error());
        converged[seed % 5] += status == WOLFE_OK;
        finish(&run);
    }
    assert_true(converged[WOLFE_NU_SVC] >= 20);
}

static void odd_targets_pass(void **state) {
    (void)state;
    const char *settings[] = {"formulation=epsilon-svr", "formulation=epsilon-svr epsilon=0",
                              "formulation=epsilon-svr epsilon=100 kernel=linear",
                              "formulation=nu-svr", "formulation=nu-svr nu=1 kernel=linear"};
    const double targets[][2] = {{0, 0}, {3, 0}, {1e9, 0}, {1e9, 1}, {0, 1e9}, {0, 1e-9}};
    for (int k = 0; k < LENGTH(settings); k++) {
        for (int t = 0; t < LENGTH(targets); t++) {
            trial run = prepare(settings[k], (recipe){ROWS, 3, .seed = (uint64_t)t}, targets[t][0],
                                targets[t][1]);
            assert_ok(wolfe_train(run.handles.problem, run.options, &run.model));
            if (targets[t][1] == 0)
                assert_int_equal(wolfe_model_support_count(run.model), 0);
            assert_passes(&run);
            finish(&run);
        }
    }
}

/* Each with the option that shapes it most. */
static const struct {
    const char *settings;
    wolfe_option key;
} SHAPED[] = {
    {"formulation=c-svc", WOLFE_OPTION_COST},
    {"formulation=c-svc multiclass=ovr slack=mean cost=90", WOLFE_OPTION_COST},
    {"formulation=nu-svc", WOLFE_OPTION_NU},
    {"formulation=nu-svc multiclass=ovr nu=0.35 balanced=on", WOLFE_OPTION_NU},
    {"formulation=one-class", WOLFE_OPTION_NU},
    {"formulation=epsilon-svr", WOLFE_OPTION_EPSILON},
    {"formulation=epsilon-svr", WOLFE_OPTION_COST},
    {"formulation=nu-svr", WOLFE_OPTION_NU},
    {"formulation=nu-svr", WOLFE_OPTION_COST},
};

static trial shaped_trial(int k) {
    trial run = prepare(SHAPED[k].settings, (recipe){ROWS, 3, 11, .classes = 3}, 0, 1);
    weigh(&run, 1);
    assert_ok(wolfe_options_set(run.options, "tolerance", "1e-8"));
    assert_ok(wolfe_train(run.handles.problem, run.options, &run.model));
    return run;
}

static void the_gaps_close_at_the_optimum(void **state) {
    (void)state;
    for (int k = 0; k < LENGTH(SHAPED); k++) {
        trial run = shaped_trial(k);
        wolfe_certificate *result = certify(&run, run.model, NULL, true);
        double largest = 0;
        for (int64_t m = 0; m < wolfe_model_machine_count(run.model); m++) {
            assert_near(wolfe_certificate_figure(result, m, WOLFE_DUALITY_GAP), 0, 1e-6);
            largest = fmax(largest, wolfe_certificate_figure(result, m, WOLFE_KKT_GAP));
        }
        assert_near(largest, wolfe_model_kkt_violation(run.model), 1e-12);
        wolfe_certificate_free(result);
        finish(&run);
    }
}

static void other_options_or_weights_fail(void **state) {
    (void)state;
    for (int k = 0; k < LENGTH(SHAPED); k++) {
        trial run = shaped_trial(k);
        assert_ok(wolfe_options_set(run.options, "tolerance", "1e-3"));
        const double own = option_real(run.options, SHAPED[k].key), factors[] = {0.95, 1.05, 1};
        for (int f = 0; f < LENGTH(factors); f++) {
            assert_ok(wolfe_options_set_real(run.options, SHAPED[k].key, own * factors[f]));
            wolfe_certificate_free(certify(&run, run.model, run.options, factors[f] == 1));
        }
        if (wolfe_model_class_count(run.model) > 0) {
            assert_ok(wolfe_options_set_class_weight(run.options, 1, 1.05));
            wolfe_certificate_free(certify(&run, run.model, run.options, false));
        }
        assert_ok(wolfe_problem_set_weights(run.handles.problem, NULL));
        wolfe_certificate_free(certify(&run, run.model, NULL, false));
        finish(&run);
    }
}

/* A polynomial of the two rows, plus *user if they are equal. */
static int kernel_of_rows(const wolfe_matrix *left, const int32_t *left_rows, int64_t left_count,
                          const wolfe_matrix *right, const int32_t *right_rows, int64_t right_count,
                          double *block, void *user) {
    for (int64_t k = 0; k < left_count * right_count; k++) {
        double a[3], b[3];
        if (wolfe_matrix_get_row(left, left_rows[k / right_count], a, 3) != WOLFE_OK ||
            wolfe_matrix_get_row(right, right_rows[k % right_count], b, 3) != WOLFE_OK)
            return 1;
        block[k] = pow(1 + a[0] * b[0] + a[1] * b[1] + a[2] * b[2], 2) +
                   (a[0] == b[0] ? *(double *)user : 0);
    }
    return 0;
}

static void a_callback_kernel_gives_a_kkt_point_only(void **state) {
    (void)state;
    for (int k = 0; k < LENGTH(SHAPED); k++) {
        double ridge = 0.5;
        trial run = prepare(SHAPED[k].settings, (recipe){ROWS, 3, 11, .classes = 3}, 0, 1);
        assert_ok(wolfe_options_set_kernel_callback(run.options, kernel_of_rows, &ridge));
        assert_ok(wolfe_train(run.handles.problem, run.options, &run.model));
        assert_figures_are_the_models(&run);
        wolfe_certificate *result = certify(&run, run.model, NULL, true);
        assert_int_equal(wolfe_certificate_verdict(result), WOLFE_KKT_POINT);
        wolfe_certificate_free(result);
        ridge = 1;
        wolfe_certificate_free(certify(&run, run.model, NULL, false));
        finish(&run);
    }
}

/* The model in LIBSVM's text, with `change` added to the number that follows `before`. */
static wolfe_model *edited(const wolfe_model *model, const char *before, double change) {
    static char text[1 << 15], copy[1 << 16];
    int64_t size = 0;
    assert_ok(wolfe_model_to_bytes(model, WOLFE_FORMAT_LIBSVM, text, sizeof text - 1, &size));
    text[size] = '\0';
    char *start = strstr(text, before) + strlen(before), *end = NULL;
    const double value = strtod(start, &end);
    size =
        snprintf(copy, sizeof copy, "%.*s%.17g%s", (int)(start - text), text, value + change, end);
    wolfe_model *result = NULL;
    assert_ok(wolfe_model_from_bytes(copy, size, &result));
    return result;
}

static void a_perturbed_model_fails(void **state) {
    (void)state;
    const char *places[] = {"\nrho ", "\ngamma ", "\nSV\n"};
    for (int k = 0; k < LENGTH(SHAPED); k++) {
        if (strstr(SHAPED[k].settings, "ovr"))
            continue;
        trial run = shaped_trial(k);
        assert_ok(wolfe_options_set(run.options, "tolerance", "1e-3"));
        for (int p = 0; p < LENGTH(places); p++) {
            for (int sign = -1; sign <= 1; sign++) {
                wolfe_model *model = edited(run.model, places[p], sign * 0.02);
                wolfe_certificate_free(certify(&run, model, run.options, sign == 0));
                wolfe_model_free(model);
            }
        }
        finish(&run);
    }
}

static void what_nu_amounts_to_gives_the_same_model(void **state) {
    (void)state;
    const struct {
        const char *by_nu, *plain;
        wolfe_figure figure;
        wolfe_option key;
    } pairs[] = {
        {"formulation=nu-svc tolerance=1e-9", "c-svc", WOLFE_ALPHA_BOUND, WOLFE_OPTION_COST},
        {"formulation=nu-svr tolerance=1e-9", "epsilon-svr", WOLFE_TUBE_EPSILON,
         WOLFE_OPTION_EPSILON},
    };
    for (int k = 0; k < LENGTH(pairs); k++) {
        trial run = prepare(pairs[k].by_nu, (recipe){ROWS, 3, .seed = 5}, 0, 1);
        assert_ok(wolfe_train(run.handles.problem, run.options, &run.model));
        wolfe_certificate *result = certify(&run, run.model, NULL, true);
        wolfe_model *plain = NULL;
        assert_ok(wolfe_options_set(run.options, "formulation", pairs[k].plain));
        assert_ok(wolfe_options_set_real(run.options, pairs[k].key,
                                         wolfe_certificate_figure(result, 0, pairs[k].figure)));
        assert_ok(wolfe_train(run.handles.problem, run.options, &plain));
        assert_near(machine_bias(plain, 0), machine_bias(run.model, 0), 1e-7);
        assert_int_equal(wolfe_model_support_count(plain), wolfe_model_support_count(run.model));
        wolfe_model_free(plain);
        wolfe_certificate_free(result);
        finish(&run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(converged_models_pass),
        cmocka_unit_test(odd_targets_pass),
        cmocka_unit_test(the_gaps_close_at_the_optimum),
        cmocka_unit_test(other_options_or_weights_fail),
        cmocka_unit_test(a_callback_kernel_gives_a_kkt_point_only),
        cmocka_unit_test(a_perturbed_model_fails),
        cmocka_unit_test(what_nu_amounts_to_gives_the_same_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
