/* LIBSVM's model format: signs and order, and damaged files. */
#include "models.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* At x, the scores of the pairs (5, -2), (5, 9) and (-2, 9) are x0 - 2 x1 - 1, x0 / 2 - 3 x2 - 2
 * and -6 x2 + 3. */
static const char SPECIMEN[] = "svm_type c_svc\nkernel_type linear\nnr_class 3\ntotal_sv 3\n"
                               "rho 1 2 -3\nlabel 5 -2 9\nnr_sv 1 1 1\nSV\n"
                               "1 0.5 1:1 \n-1 0 2:2 \n-1 -2 3:3 \n";

typedef struct {
    char text[512];
} model_text;

static model_text edited(const char *old, const char *replacement) {
    const char *place = strstr(SPECIMEN, old);
    assert_non_null(place);
    model_text result;
    snprintf(result.text, sizeof result.text, "%.*s%s%s", (int)(place - SPECIMEN), SPECIMEN,
             replacement, place + strlen(old));
    return result;
}

static const char MARKS[] = "prob_density_marks -5 -4 -3 -2 -1 1 2 3 4 5\n";

/* f(x) = 2 x0 - x1 - 3. */
static model_text without_classes(const char *type, const char *more) {
    model_text result;
    snprintf(result.text, sizeof result.text,
             "svm_type %s\nkernel_type linear\nnr_class 2\ntotal_sv 2\nrho 3\n%sSV\n"
             "2 1:1 \n-1 2:1 \n",
             type, more);
    return result;
}

static wolfe_model *model_from(const char *text) {
    wolfe_model *model = NULL;
    assert_ok(wolfe_model_from_bytes(text, (int64_t)strlen(text), &model));
    return model;
}

static wolfe_status try_text(const char *text) {
    return try_loading(text, (int64_t)strlen(text));
}

static double label_at(const wolfe_model *model, double x0, double x1, double x2) {
    double label = 0;
    assert_ok(wolfe_predict_row(model, (double[]){x0, x1, x2}, NULL, 3, &label));
    return label;
}

static void assert_exports_as(const char *text, const char *expected) {
    wolfe_model *model = model_from(text);
    int64_t size = 0;
    char *exported = model_bytes(model, WOLFE_FORMAT_LIBSVM, &size);
    assert_string_equal(exported, expected);
    free(exported);
    wolfe_model_free(model);
}

static void signs_order_and_ties(void **state) {
    (void)state;
    wolfe_model *model = model_from(SPECIMEN);
    const double classes[] = {5, -2, 9};
    assert_memory_equal(wolfe_model_classes(model), classes, sizeof classes);
    assert_null(wolfe_model_support_rows(model));
    double values[3];
    assert_ok(wolfe_decision_row(model, (double[]){10, 20, 30}, NULL, 3, values, 3));
    assert_near(values[0], -31, 1e-12);
    assert_near(values[1], 87, 1e-12);
    assert_near(values[2], 177, 1e-12);
    assert_near(label_at(model, 2, 0, 0), 5, 0);  /* one vote each */
    assert_near(label_at(model, 5, 2, 0), -2, 0); /* a score of 0 votes for the later class */
    wolfe_model_free(model);
}

static void texts_that_export_unchanged(void **state) {
    (void)state;
    const model_text texts[] = {
        edited("", ""),
        edited("linear", "polynomial\ndegree 2\ngamma 0.10000000000000001\ncoef0 -1"),
        edited("linear", "rbf\ngamma 0"),
        edited("linear", "sigmoid\ngamma 2\ncoef0 0"),
        edited("c_svc", "nu_svc"),
        edited("nr_sv", "probA -1 -2 3\nprobB 0 0.5 -4\nnr_sv"),
        without_classes("epsilon_svr", ""),
        without_classes("nu_svr", "probA 0.25\n"),
        without_classes("one_class", ""),
        without_classes("one_class", MARKS),
        {"svm_type epsilon_svr\nkernel_type linear\nnr_class 2\ntotal_sv 0\nrho 1\nSV\n"},
        edited("1:1", "0:0 1:1"),
        edited("3:3", "2147483647:4.9406564584124654e-324"),
        edited("5 -2", "2147483647 -2147483648"),
        {"svm_type c_svc\nkernel_type linear\nnr_class 2\ntotal_sv 0\nrho 1\nlabel 1 -1\n"
         "nr_sv 0 0\nSV\n"},
    };
    for (int64_t i = 0; i < LENGTH(texts); i++)
        assert_exports_as(texts[i].text, texts[i].text);
}

static void models_without_classes(void **state) {
    (void)state;
    wolfe_model *model = model_from(without_classes("nu_svr", "probA 0.25\n").text);
    assert_int_equal(wolfe_model_class_count(model), 0);
    assert_near(label_at(model, 10, 5, 0), 12, 1e-12);
    assert_near(wolfe_model_laplace_scale(model), 0.25, 0);
    wolfe_model_free(model);

    model = model_from(without_classes("one_class", MARKS).text);
    assert_near(label_at(model, 2, 0, 0), 1, 0);
    assert_near(label_at(model, 1, 0, 0), -1, 0);
    dataset rows = dataset_from_dense((double[]){-9, -0.75, 1.5, 2.25, 9}, NULL, 5, 1);
    double *found = probabilities_of(model, &rows, CSR_DOUBLE);
    const double expected[] = {0.001, 0.1, 0.5, 0.6, 0.999};
    for (int64_t i = 0; i < LENGTH(expected); i++)
        assert_near(found[i], expected[i], 1e-15);
    free(found);
    dataset_free(&rows);
    wolfe_model_free(model);
}

static void one_vs_rest_is_not_exported(void **state) {
    (void)state;
    for (int classes = 2; classes <= 3; classes++) {
        dataset data = dataset_random((recipe){.rows = 40, .columns = 3, .classes = classes});
        wolfe_model *model = train_on(&data, DENSE_DOUBLE, "multiclass=ovr");
        int64_t size = 0;
        const wolfe_status status =
            wolfe_model_to_bytes(model, WOLFE_FORMAT_LIBSVM, NULL, 0, &size);
        if (classes == 2)
            assert_ok(status);
        else
            assert_error(status, WOLFE_ERROR_UNSUPPORTED, "one-vs-rest");
        wolfe_model_free(model);
        dataset_free(&data);
    }
}

static void a_single_class(void **state) {
    (void)state;
    const char *text = "svm_type c_svc\nkernel_type rbf\ngamma 1\nnr_class 1\ntotal_sv 0\nrho\n"
                       "label 4\nnr_sv 0\nSV\n";
    assert_exports_as(text, text);
    wolfe_model *model = model_from(text), *copy = reloaded(model, WOLFE_FORMAT_NATIVE);
    assert_same_model(copy, model);
    assert_near(label_at(copy, 1, 2, 3), 4, 0);
    wolfe_model_free(copy);
    wolfe_model_free(model);
}

static void other_spellings_of_the_specimen(void **state) {
    (void)state;
    static const char *const EDITS[][2] = {
        {"svm_type", "\xEF\xBB\xBFsvm_type"},
        {"SV\n1 0.5 1:1 \n", "SV \r\n1\t0.5 1:1\r\n"},
        {"3:3 \n", "3:3\n\n\n"},
        {"nr_class 3\ntotal_sv 3\nrho 1 2 -3\n", "rho 1 2 -3\ntotal_sv 3\nnr_class 3\n"},
        {"SV\n", "coef 1 2 3\nSV\n"},
        {"SV\n", "coef \n1 2 3\nSV\n"},
    };
    for (int64_t i = 0; i < LENGTH(EDITS); i++)
        assert_exports_as(edited(EDITS[i][0], EDITS[i][1]).text, SPECIMEN);
}

static void every_fault_names_its_place(void **state) {
    (void)state;
    static const char *const FAULTS[][3] = {
        {"svm_type c_svc", "1 1:0.5", ":1:1: this is neither a Wolfe model nor a LIBSVM model"},
        {"svm_type c_svc\n", "", "the header has no svm_type"},
        {"c_svc", "x_svc", ":1:10: \"x_svc\" is not a LIBSVM svm_type"},
        {"linear", "linear rbf", ":2:20: kernel_type takes one word"},
        {"linear", "rbf", "the header has no gamma"},
        {"linear", "rbf\ngamma -1", ":3:1: gamma must be"},
        {"linear", "linear\ndegree 2.5", ":3:1: degree must be a whole number"},
        {"nr_class 3", "nr_class 2000000000", ":3:1: nr_class must be a whole number from 1 to"},
        {"nr_class 3", "nr_class 4096", ":5:1: rho has 3 values, and should have 8386560"},
        {"nr_class 3", "nr_class 3\nnr_class 3", ":4:1: nr_class was already given on line 3"},
        {"total_sv 3", "total_sv 2000000000", ":7:1: nr_sv adds up to 3"},
        {"3\nrho 1 2 -3\nlabel 5 -2 9\nnr_sv 1",
         "2000000002\nrho 1 2 -3\nlabel 5 -2 9\nnr_sv 2000000000", "3 of its 2000000002"},
        {"c_svc", "epsilon_svr", ":6:1: svm_type epsilon_svr has no label"},
        {"rho 1", "rho nan", ":5:5: the rho \"nan\""},
        {"rho", "roe", ":5:1: \"roe\" is not a key"},
        {"5 -2", "5 5", ":6:1: label 5 occurs twice"},
        {"5 -2", "5 0.5", ":6:1: label must be a whole number"},
        {"nr_sv 1 1", "nr_sv -1 3", ":7:1: nr_sv must be"},
        {"nr_sv", "probA 1 2\nprobB 1 2 3\nnr_sv", ":7:1: probA has 2 values"},
        {"nr_sv", "probA 1 2 3\nnr_sv", "no probB"},
        {"-1 0 2:2", "-1 2:2", ":10:4: the coefficient \"2:2\""},
        {"-1 0 2:2", "-1 0 0 2:2", ":10:6: expected index:value"},
        {"2:2", "2:2 2:1", ":10:10: duplicate index"},
        {"3:3 \n", "3:3 \n1 1 1:1\n", ":12:1: more support vectors than total_sv"},
        {"3:3 \n", "3:3", ":11:10: the model is cut short"},
    };
    for (int64_t i = 0; i < LENGTH(FAULTS); i++)
        assert_error(try_text(edited(FAULTS[i][0], FAULTS[i][1]).text), WOLFE_ERROR_FORMAT,
                     FAULTS[i][2]);
    static const char *const WITHOUT_CLASSES[][3] = {
        {"c_svc", "", "the header has no label"},
        {"nu_svr", "nr_sv 1 1\n", ":6:1: svm_type nu_svr has no nr_sv"},
        {"nu_svr", "probA 1\nprobB 1\n", ":7:1: svm_type nu_svr has no probB"},
        {"nu_svr", "probA 1 2\n", ":6:1: probA has 2 values"},
        {"nu_svr", "probA -1\n", ":6:1: the Laplace scale, -1, is below 0"},
        {"nu_svr", MARKS, ":6:1: svm_type nu_svr has no prob_density_marks"},
        {"one_class", "probA 1\n", ":6:1: svm_type one_class has no probA"},
        {"one_class", "prob_density_marks 1 2\n", ":6:1: prob_density_marks has 2 values"},
        {"one_class", "prob_density_marks 0 1 2 3 2 5 6 7 8 9\n", ":6:1: density mark 4 is below"},
    };
    for (int64_t i = 0; i < LENGTH(WITHOUT_CLASSES); i++)
        assert_error(try_text(without_classes(WITHOUT_CLASSES[i][0], WITHOUT_CLASSES[i][1]).text),
                     WOLFE_ERROR_FORMAT, WITHOUT_CLASSES[i][2]);
    assert_error(try_text("svm_type nu_svr\nkernel_type linear\nnr_class 3\nSV\n"),
                 WOLFE_ERROR_FORMAT, ":3:1: nr_class must be a whole number from 2 to 2");
    assert_error(try_text(edited("linear", "precomputed").text), WOLFE_ERROR_FORMAT,
                 "0:serial alone");
}

static void cut_or_changed_at_every_byte(void **state) {
    (void)state;
    for (int64_t place = 0; SPECIMEN[place]; place++) {
        assert_status(try_loading(SPECIMEN, place), WOLFE_ERROR_FORMAT);
        for (int byte = 0; byte < 256; byte++) {
            model_text damaged = edited("", "");
            damaged.text[place] = (char)byte;
            const wolfe_status status = try_loading(damaged.text, LENGTH(SPECIMEN) - 1);
            const bool could_be_meant =
                byte == SPECIMEN[place] || (byte && strchr("0123456789+-.eExX \t\r\n#", byte));
            if (status != WOLFE_OK || !could_be_meant)
                assert_status(status, WOLFE_ERROR_FORMAT);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signs_order_and_ties),
        cmocka_unit_test(texts_that_export_unchanged),
        cmocka_unit_test(models_without_classes),
        cmocka_unit_test(one_vs_rest_is_not_exported),
        cmocka_unit_test(a_single_class),
        cmocka_unit_test(other_spellings_of_the_specimen),
        cmocka_unit_test(every_fault_names_its_place),
        cmocka_unit_test(cut_or_changed_at_every_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
