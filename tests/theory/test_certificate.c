/* The certificate: converged models pass it, and each kind of fault fails it by the right name. */
#include "library/refusals.h"
#include "support/support.h"
#include "theory/reload.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NULL settings mean the model's. */
static wolfe_certificate *certify(const wolfe_model *model, const dataset *data, storage form,
                                  const char *settings) {
    view handles = view_create(data, form);
    wolfe_options *options = settings ? options_from(settings) : NULL;
    wolfe_certificate *result = NULL;
    assert_ok(wolfe_certify(model, handles.problem, options, &result));
    wolfe_options_free(options);
    view_free(&handles);
    return result;
}

static void assert_verdict(const wolfe_model *model, const dataset *data, const char *settings,
                           wolfe_verdict verdict, const char *words) {
    for (int sparse = 0; sparse < 2; sparse++) {
        wolfe_certificate *result =
            certify(model, data, sparse ? CSR_DOUBLE : DENSE_STRIDED, settings);
        const char *reason = wolfe_certificate_reason(result);
        if (wolfe_certificate_verdict(result) != verdict || !strstr(reason, words))
            fail_msg("expected verdict %d with \"%s\", and got: %s", verdict, words, reason);
        wolfe_certificate_free(result);
    }
}

/* The model passes as it is, and after LIBSVM's format has lost its rows and options. */
static void assert_training_passes(const dataset *data, const char *settings) {
    wolfe_model *model = train_on(data, CSR_DOUBLE, settings);
    wolfe_model *imported = through(WOLFE_FORMAT_LIBSVM, model);
    assert_verdict(model, data, NULL, WOLFE_OPTIMAL, "optimal");
    assert_verdict(imported, data, settings, WOLFE_OPTIMAL, "optimal");
    wolfe_model_free(imported);
    wolfe_model_free(model);
}

static void converged_models_pass(void **state) {
    (void)state;
    const recipe plans[] = {
        {.rows = 120, .columns = 3, .seed = 1, .full_precision = true},
        {.rows = 150, .columns = 4, .seed = 2, .classes = 6, .duplicates = 0.4},
        {.rows = 100, .columns = 5000, .seed = 3, .classes = 3, .per_row = 6},
        {.rows = 80, .columns = 300, .seed = 4, .majority = 0.8},
    };
    const char *kernels[] = {"linear", "rbf", "polynomial coef0=1"};
    const char *problems[] = {"1", "1e-6", "1e6", "30 slack=mean", "10 tolerance=1e-9"};
    for (int p = 0; p < LENGTH(plans); p++) {
        dataset data = dataset_random(plans[p]);
        for (int k = 0; k < LENGTH(kernels) * LENGTH(problems); k++) {
            char settings[128];
            snprintf(settings, sizeof settings, "kernel=%s cost=%s", kernels[k % LENGTH(kernels)],
                     problems[k / LENGTH(kernels)]);
            assert_training_passes(&data, settings);
        }
        dataset_free(&data);
    }
}

static void hard_margins_pass(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){200, 5, 5, .classes = 3, .separation = 14});
    assert_training_passes(&data, "kernel=linear cost=inf");
    assert_training_passes(&data, "kernel=rbf cost=inf tolerance=1e-8");
    dataset_free(&data);
}

static void a_large_offset_passes_and_still_shows_a_fault(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){200, 3, .seed = 6});
    for (int64_t k = 0; k < data.offsets[data.rows]; k++)
        data.values[k] += 1.7e9;
    assert_training_passes(&data, "kernel=linear");
    assert_training_passes(&data, "kernel=rbf tolerance=1e-9");
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "kernel=linear");
    assert_verdict(model, &data, "cost=1.01", WOLFE_NOT_OPTIMAL, "primal feasibility");
    wolfe_model *imported = through(WOLFE_FORMAT_LIBSVM, model);
    assert_verdict(imported, &data, "cost=1.01", WOLFE_NOT_OPTIMAL, "primal feasibility");
    wolfe_model_free(imported);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void a_large_offset_passes_whatever_the_rounding_of_w(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        dataset data = dataset_random((recipe){200, 3, .seed = seed});
        for (int64_t k = 0; k < data.offsets[data.rows]; k++)
            data.values[k] += 1.7e9;
        assert_training_passes(&data, "kernel=linear tolerance=1e-9");
        dataset_free(&data);
    }
}

static void the_figures_are_those_of_the_plain_checker(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){240, 4, 7, .classes = 5});
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "cost=3 tolerance=0.1");
    wolfe_certificate *result = certify(model, &data, CSR_FLOAT, NULL);
    for (int64_t m = 0; m < wolfe_model_machine_count(model); m++) {
        const certificate plain = check_machine(model, &data, m);
        const double primal = wolfe_certificate_figure(result, m, WOLFE_PRIMAL_OBJECTIVE);
        assert_near(wolfe_certificate_figure(result, m, WOLFE_KKT_GAP), plain.gap, 1e-10);
        assert_near(wolfe_certificate_figure(result, m, WOLFE_DUAL_OBJECTIVE), plain.objective,
                    1e-9);
        assert_near(wolfe_certificate_figure(result, m, WOLFE_DUALITY_GAP),
                    primal - plain.objective, 1e-9);
        assert_true(primal > plain.objective);
        assert_true(wolfe_certificate_machine_passes(result, m));
    }
    assert_verdict(model, &data, "cost=3 tolerance=1e-4", WOLFE_NOT_OPTIMAL, "tolerance of 0.0001");
    wolfe_certificate_free(result);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void an_indefinite_kernel_gives_a_kkt_point_only(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){100, 4, .seed = 8});
    const char *kernels[] = {"kernel=sigmoid", "kernel=polynomial coef0=-1"};
    for (int k = 0; k < LENGTH(kernels); k++) {
        wolfe_model *model = train_on(&data, DENSE_DOUBLE, kernels[k]);
        assert_verdict(model, &data, NULL, WOLFE_KKT_POINT, "a KKT point only");
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

/* On a line. With C >= 1/2 the optimum is f(x) = x, with alpha = 1/2 at -1 and at 1. */
static const double LINE[] = {-3, -1, 1, 2}, LINE_LABELS[] = {0, 0, 1, 1};

static wolfe_model *from_alphas(const dataset *data, const char *settings, const double *alphas,
                                double threshold) {
    view handles = view_create(data, DENSE_DOUBLE);
    wolfe_options *options = options_from(settings);
    wolfe_model *model = NULL;
    assert_ok(
        wolfe_model_from_alphas(handles.problem, options, alphas, data->rows, threshold, &model));
    wolfe_model *saved = through(WOLFE_FORMAT_NATIVE, model);
    wolfe_model_free(model);
    wolfe_options_free(options);
    view_free(&handles);
    return saved;
}

static void each_group_fails_alone_with_its_size_and_row(void **state) {
    (void)state;
    const struct {
        const char *settings;
        double alphas[4];
        wolfe_figure group;
        double residual;
        int64_t row;
    } faults[] = {
        {"kernel=linear", {0, 0.6, 0.4, 0}, WOLFE_STATIONARITY, 1.0 / 3, -1},
        {"kernel=linear", {0, 0.4, 0.4, 0}, WOLFE_PRIMAL_FEASIBILITY, 0.2, 1},
        {"kernel=linear cost=inf", {0, 0, 0, 0}, WOLFE_PRIMAL_FEASIBILITY, 1, 0},
        {"kernel=linear cost=0.25", {0, 0.5, 0.5, 0}, WOLFE_DUAL_FEASIBILITY, 0.5, 1},
        {"kernel=linear", {0, 0.75, 0.75, 0}, WOLFE_COMPLEMENTARY_SLACKNESS, 0.5, 1},
    };
    dataset data = dataset_from_dense(LINE, LINE_LABELS, 4, 1);
    for (int k = 0; k < LENGTH(faults); k++) {
        wolfe_model *model = from_alphas(&data, faults[k].settings, faults[k].alphas, 0);
        wolfe_certificate *result = certify(model, &data, DENSE_DOUBLE, NULL);
        assert_int_equal(wolfe_certificate_verdict(result), WOLFE_NOT_OPTIMAL);
        assert_false(wolfe_certificate_machine_passes(result, 0));
        for (wolfe_figure group = 0; group <= WOLFE_COMPLEMENTARY_SLACKNESS; group++)
            assert_near(wolfe_certificate_figure(result, 0, group),
                        group == faults[k].group ? faults[k].residual : 0, 1e-14);
        /* By symmetry, the row's mirror image breaks the condition by as much. */
        const int64_t row = wolfe_certificate_row(result, 0, faults[k].group);
        assert_true(row == faults[k].row || (faults[k].row == 1 && row == 2));
        wolfe_certificate_free(result);
        wolfe_model_free(model);
    }
    dataset_free(&data);
}

static void only_the_threshold_moves_an_alpha(void **state) {
    (void)state;
    dataset data = dataset_from_dense(LINE, LINE_LABELS, 4, 1);
    const double noisy[] = {-1e-7, 0.5 + 1e-7, 0.5 - 1e-7, 1e-7};
    wolfe_model *model = from_alphas(&data, "kernel=linear cost=0.5 tolerance=1e-12", noisy, 1e-6);
    assert_verdict(model, &data, NULL, WOLFE_OPTIMAL, "");
    assert_int_equal(wolfe_model_support_count(model), 2);
    assert_int_equal(count_correct(model, &data, DENSE_DOUBLE), 4);
    assert_false(wolfe_model_converged(model));
    wolfe_model_free(model);

    model = from_alphas(&data, "kernel=linear cost=0.5", noisy, 1e-8);
    assert_verdict(model, &data, NULL, WOLFE_NOT_OPTIMAL, "off by 0.5");
    wolfe_model_free(model);

    /* These give the right w, and sum(y alpha) = 0. */
    model = from_alphas(&data, "kernel=linear", (double[]){-0.1, 0.7, 0.6, 0}, 1e-6);
    assert_verdict(model, &data, NULL, WOLFE_NOT_OPTIMAL,
                   "dual feasibility is off by 0.143 at row 0");
    wolfe_model_free(model);
    dataset_free(&data);
}

static void huge_alphas_are_not_excused_as_rounding(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){1, 2, 1, 2}, LINE_LABELS, 4, 1);
    wolfe_model *model =
        from_alphas(&data, "kernel=linear cost=inf", (double[]){1e30, 1e30, 1e30, 1e30}, 0);
    assert_verdict(model, &data, NULL, WOLFE_NOT_OPTIMAL, "primal feasibility is off by 1 ");
    wolfe_model_free(model);
    dataset_free(&data);
}

static void changed_data_or_options_fail(void **state) {
    (void)state;
    dataset data = dataset_from_dense(LINE, LINE_LABELS, 4, 1);
    wolfe_model *native = train_on(&data, DENSE_DOUBLE, "kernel=linear");
    wolfe_model *imported = through(WOLFE_FORMAT_LIBSVM, native);
    const struct {
        double *place, value;
        wolfe_verdict verdict;
        const char *native_words, *imported_words;
    } changes[] = {
        {&data.labels[3], 0, WOLFE_NOT_OPTIMAL, "off by 3 at row 3", "off by 3 at row 3"},
        {&data.values[0], -0.5, WOLFE_NOT_OPTIMAL, "off by 0.5 at row 0", "off by 0.5 at row 0"},
        {&data.labels[2], 0, WOLFE_OTHER_DATA, "row 2 was a support vector, and had another label",
         "no row with the label 1"},
        {&data.values[1], -1.000001, WOLFE_OTHER_DATA, "other features", "no row with the label 0"},
        {&data.labels[0], 7, WOLFE_OTHER_DATA, "row 0 has the label 7", "row 0 has the label 7"},
    };
    for (int k = 0; k < LENGTH(changes); k++) {
        const double kept = *changes[k].place;
        *changes[k].place = changes[k].value;
        assert_verdict(native, &data, NULL, changes[k].verdict, changes[k].native_words);
        assert_verdict(imported, &data, NULL, changes[k].verdict, changes[k].imported_words);
        *changes[k].place = kept;
    }
    assert_verdict(native, &data, "cost=0.4", WOLFE_NOT_OPTIMAL, "dual feasibility");
    assert_verdict(native, &data, "slack=mean", WOLFE_NOT_OPTIMAL, "dual feasibility");
    data.rows = 2;
    assert_verdict(native, &data, NULL, WOLFE_OTHER_DATA, "no row has the label 1");
    wolfe_model_free(imported);
    wolfe_model_free(native);
    dataset_free(&data);
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    dataset data = dataset_from_dense(LINE, LINE_LABELS, 4, 1);
    view handles = view_create(&data, DENSE_DOUBLE);
    const wolfe_problem *problem = handles.problem;
    wolfe_model *model = NULL;
    assert_unmade(model, wolfe_model_from_alphas(problem, NULL, LINE, 3, 0, &model));
    assert_unmade(model, wolfe_model_from_alphas(problem, NULL, NULL, 4, 0, &model));
    assert_unmade(model, wolfe_model_from_alphas(problem, NULL, LINE, 4, NAN, &model));
    assert_unmade(model, wolfe_model_from_alphas(problem, NULL, (double[4]){NAN}, 4, 0, &model));

    model = train_on(&data, DENSE_DOUBLE, "");
    wolfe_problem *unlabelled = NULL;
    wolfe_certificate *result = NULL;
    assert_ok(wolfe_problem_create(handles.matrix, NULL, &unlabelled));
    assert_unmade(result, wolfe_certify(NULL, problem, NULL, &result));
    assert_makes_nothing(result, wolfe_certify(model, unlabelled, NULL, &result), WOLFE_ERROR_DATA,
                         "no labels");
    assert_ok(wolfe_certify(model, problem, NULL, &result));
    assert_true(isnan(wolfe_certificate_figure(result, 1, WOLFE_KKT_GAP)));
    assert_true(isnan(wolfe_certificate_figure(result, 0, (wolfe_figure)99)));
    assert_int_equal(wolfe_certificate_row(result, 0, WOLFE_KKT_GAP), -1);
    assert_int_equal(wolfe_certificate_verdict(NULL), WOLFE_NOT_OPTIMAL);
    wolfe_certificate_free(result);
    wolfe_problem_free(unlabelled);
    wolfe_model_free(model);
    view_free(&handles);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(converged_models_pass),
        cmocka_unit_test(hard_margins_pass),
        cmocka_unit_test(a_large_offset_passes_and_still_shows_a_fault),
        cmocka_unit_test(a_large_offset_passes_whatever_the_rounding_of_w),
        cmocka_unit_test(the_figures_are_those_of_the_plain_checker),
        cmocka_unit_test(an_indefinite_kernel_gives_a_kkt_point_only),
        cmocka_unit_test(each_group_fails_alone_with_its_size_and_row),
        cmocka_unit_test(only_the_threshold_moves_an_alpha),
        cmocka_unit_test(huge_alphas_are_not_excused_as_rounding),
        cmocka_unit_test(changed_data_or_options_fail),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
