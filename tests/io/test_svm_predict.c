/* LIBSVM's own programs as judges of the models that go to and come from its format. */
#include "models.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Labels in an order of first appearance that is neither rising nor falling. */
static dataset write_rows(const char *path, int classes, uint64_t seed) {
    static const double LABELS[] = {3, -1, 7, 0};
    dataset data = dataset_random((recipe){.rows = 200,
                                           .columns = 12,
                                           .classes = classes,
                                           .per_row = 8,
                                           .seed = seed,
                                           .full_precision = true});
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (int64_t i = 0; i < data.rows; i++) {
        const sparse_row row = dataset_row(&data, i);
        data.labels[i] = LABELS[(int)data.labels[i]];
        fprintf(file, "%g", data.labels[i]);
        for (int64_t k = 0; k < row.count; k++)
            fprintf(file, " %d:%.17g", row.indices[k] + 1, row.values[k]);
        fputc('\n', file);
    }
    assert_int_equal(fclose(file), 0);
    return data;
}

static double next_number(char **cursor) {
    const char *start = *cursor;
    const double number = strtod(start, cursor);
    assert_true(*cursor != start);
    return number;
}

/* What svm-predict writes for the folder's test rows, for free(). */
static char *svm_predict(const char *folder, const char *model_path, const char *probability) {
    const file_path answers = path_in(folder, "answers");
    run_program(NULL,
                (const char *[]){"svm-predict", "-q", "-b", probability,
                                 path_in(folder, "test").text, model_path, answers.text, NULL});
    return read_bytes(answers.text, NULL);
}

static void assert_same_predictions(const char *folder, const char *path, const wolfe_model *model,
                                    const dataset *test) {
    char *text = svm_predict(folder, path, "0"), *cursor = text;
    double *labels = predicted_labels(model, test, CSR_DOUBLE);
    for (int64_t row = 0; row < test->rows; row++)
        assert_near(labels[row], next_number(&cursor), 1e-9);
    free(labels);
    free(text);
}

/* svm-predict prints six digits. */
static void assert_same_probabilities(const char *folder, const char *path,
                                      const wolfe_model *model, const dataset *test) {
    const int64_t classes = wolfe_model_class_count(model);
    char *text = svm_predict(folder, path, "1"), *cursor = text + strlen("labels");
    for (int64_t k = 0; k < classes; k++)
        assert_near(wolfe_model_classes(model)[k], next_number(&cursor), 0);
    double *found = probabilities_of(model, test, CSR_DOUBLE);
    for (int64_t i = 0; i < test->rows * classes; i++) {
        if (i % classes == 0)
            next_number(&cursor); /* the label */
        assert_near(found[i], next_number(&cursor), 1e-5 * found[i]);
    }
    free(found);
    free(text);
}

static void assert_agrees_and_free(const char *folder, const char *path, wolfe_model *model,
                                   const dataset *test) {
    assert_same_predictions(folder, path, model, test);
    if (wolfe_model_class_count(model) > 0)
        assert_same_probabilities(folder, path, model, test);
    wolfe_model_free(model);
}

static void assert_both_directions(const char *folder, int formulation, int kernel, int classes) {
    const file_path rows = path_in(folder, "training"), saved = path_in(folder, "model");
    dataset training = write_rows(rows.text, classes, 1);
    dataset test = write_rows(path_in(folder, "test").text, classes, 2);
    const char type[] = {(char)('0' + formulation), 0}, kind[] = {(char)('0' + kernel), 0};
    const char *probability = formulation == WOLFE_ONE_CLASS ? "0" : "1"; /* as before 3.30 */

    wolfe_model *model = NULL;
    run_program(NULL, (const char *[]){"svm-train", "-q", "-s", type, "-t", kind, "-g", "0.7", "-r",
                                       "0.1", "-n", "0.7", "-b", probability, rows.text, saved.text,
                                       NULL});
    assert_ok(wolfe_model_load(saved.text, &model));
    assert_agrees_and_free(folder, saved.text, model, &test);

    char settings[128];
    snprintf(settings, sizeof settings,
             "formulation=%s kernel=%s gamma=0.7 coef0=0.1 nu=0.7 probability=%s", type, kind,
             probability);
    model = train_on(&training, kernel % 2 ? CSR_DOUBLE : DENSE_DOUBLE, settings);
    assert_ok(wolfe_model_save(model, saved.text, WOLFE_FORMAT_LIBSVM));
    assert_agrees_and_free(folder, saved.text, model, &test);
    dataset_free(&test);
    dataset_free(&training);
}

static void libsvm_agrees_in_both_directions(void **state) {
    for (int formulation = WOLFE_C_SVC; formulation <= WOLFE_NU_SVR; formulation++)
        for (int kernel = WOLFE_LINEAR; kernel <= WOLFE_SIGMOID; kernel++) {
            assert_both_directions(*state, formulation, kernel, 2);
            if (formulation <= WOLFE_NU_SVC)
                assert_both_directions(*state, formulation, kernel, 4);
        }
}

/* LIBSVM's lines for a kernel matrix. `step` picks rows, in no order, from the first `count`. */
static void write_kernel_rows(const char *path, const dataset *rows, const dataset *training,
                              int64_t count, int64_t step) {
    const reference_kernel kernel = {.kind = WOLFE_RBF, .gamma = 0.7};
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (int64_t k = 0; k < count; k++) {
        const int64_t i = k * step % rows->rows;
        fprintf(file, "%g 0:%d", rows->labels[i], rows == training ? (int)i + 1 : 0);
        for (int64_t j = 0; j < training->rows; j++)
            fprintf(file, " %d:%g", (int)j + 1,
                    kernel_value(&kernel, dataset_row(rows, i), dataset_row(training, j)));
        fputc('\n', file);
    }
    assert_int_equal(fclose(file), 0);
}

static void assert_agrees_on_kernel_rows(const char *folder, const char *path,
                                         const wolfe_model *model) {
    wolfe_problem *test = NULL;
    assert_ok(wolfe_problem_read(path_in(folder, "test").text, &test));
    double labels[50];
    assert_ok(wolfe_predict(model, wolfe_problem_matrix(test), NULL, labels, LENGTH(labels)));
    char *text = svm_predict(folder, path, "0"), *cursor = text;
    for (int64_t row = 0; row < LENGTH(labels); row++)
        assert_near(labels[row], next_number(&cursor), 1e-9);
    free(text);
    wolfe_problem_free(test);
}

static void a_shuffled_subset_of_a_precomputed_file_agrees(void **state) {
    const file_path rows = path_in(*state, "training"), saved = path_in(*state, "model");
    dataset training = write_rows(rows.text, 4, 1), test = write_rows(rows.text, 4, 2);
    write_kernel_rows(rows.text, &training, &training, 120, 77);
    write_kernel_rows(path_in(*state, "test").text, &test, &training, 50, 1);
    wolfe_problem *problem = NULL;
    assert_ok(wolfe_problem_read(rows.text, &problem));
    for (int k = 0; k < 2; k++) {
        wolfe_model *theirs = NULL, *ours = NULL;
        wolfe_certificate *judged = NULL;
        run_program(NULL, (const char *[]){"svm-train", "-q", "-s", k ? "3" : "0", "-t", "4", "-e",
                                           "1e-4", rows.text, saved.text, NULL});
        assert_ok(wolfe_model_load(saved.text, &theirs));
        assert_agrees_on_kernel_rows(*state, saved.text, theirs);
        wolfe_options *options = options_from(k ? "kernel=4 formulation=3" : "kernel=4");
        assert_ok(wolfe_certify(theirs, problem, options, &judged));
        assert_int_equal(wolfe_certificate_verdict(judged), WOLFE_KKT_POINT);
        assert_ok(wolfe_train(problem, options, &ours));
        double objective = 0;
        for (int64_t m = 0; m < wolfe_model_machine_count(theirs); m++)
            objective += wolfe_certificate_figure(judged, m, WOLFE_DUAL_OBJECTIVE);
        assert_near(wolfe_model_dual_objective(ours), objective, 1e-5 * objective);
        wolfe_model *copy = reloaded(ours, WOLFE_FORMAT_NATIVE);
        assert_same_model(copy, ours);
        assert_ok(wolfe_model_save(ours, saved.text, WOLFE_FORMAT_LIBSVM));
        assert_agrees_on_kernel_rows(*state, saved.text, copy);
        wolfe_certificate_free(judged);
        wolfe_options_free(options);
        wolfe_model_free(copy);
        wolfe_model_free(ours);
        wolfe_model_free(theirs);
    }
    wolfe_problem_free(problem);
    dataset_free(&test);
    dataset_free(&training);
}

static void bad_serials_are_refused(void **state) {
    static const char *const FILES[][2] = {
        {"1 0:1 1:2 2:1\n2 0:3 1:1 2:2\n",
         "row 1: 0:serial must be a whole number from 1 to 2, not 3"},
        {"1 0:1.5 1:2 2:1\n2 0:2 1:1 2:2\n", "not 1.5"},
        {"1 0:1 1:2 2:1\n2 1:1 2:2\n", "not 0"},
        {"1 0:2 1:2 2:1\n2 0:1 1:1 2:3\n", "not symmetric"},
        {"1 1:2 2:1 3:1\n2 1:1 2:2\n", "0:serial"}};
    const file_path path = path_in(*state, "rows");
    wolfe_options *options = options_from("kernel=precomputed");
    for (int k = 0; k < LENGTH(FILES); k++) {
        wolfe_problem *problem = NULL;
        wolfe_model *model = NULL;
        write_text(path.text, FILES[k][0]);
        assert_ok(wolfe_problem_read(path.text, &problem));
        assert_error(wolfe_train(problem, options, &model), WOLFE_ERROR_DATA, FILES[k][1]);
        wolfe_problem_free(problem);
    }
    wolfe_options_free(options);
}

static void published_models_predict_as_svm_predict_does(void **state) {
    static const char *const NAMES[] = {"data/models/vmaf_v4.model", "data/models/vmaf_v8a.model"};
    for (int64_t i = 0; i < LENGTH(NAMES); i++) {
        const file_path path = shared_file(NAMES[i]);
        dataset test = write_rows(path_in(*state, "test").text, 2, 3);
        wolfe_model *model = NULL;
        assert_ok(wolfe_model_load(path.text, &model));
        assert_agrees_and_free(*state, path.text, model, &test);
        dataset_free(&test);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(libsvm_agrees_in_both_directions),
        TEST_IN_FOLDER(a_shuffled_subset_of_a_precomputed_file_agrees),
        TEST_IN_FOLDER(bad_serials_are_refused),
        TEST_IN_FOLDER(published_models_predict_as_svm_predict_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
