/* LIBSVM's own programs as judges of the models that go to and come from its format. */
#include "models.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Skips the test if the program is not installed. */
static void run(const char *const *arguments) {
    pid_t child = 0;
    int outcome = -1;
    const int error =
        posix_spawnp(&child, arguments[0], NULL, NULL, (char *const *)arguments, environ);
    if (error == ENOENT)
        skip();
    assert_int_equal(error, 0);
    assert_int_equal(waitpid(child, &outcome, 0), child);
    assert_int_equal(outcome, 0);
}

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
    run((const char *[]){"svm-predict", "-q", "-b", probability, path_in(folder, "test").text,
                         model_path, answers.text, NULL});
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
    run((const char *[]){"svm-train", "-q", "-s", type, "-t", kind, "-g", "0.7", "-r", "0.1", "-n",
                         "0.7", "-b", probability, rows.text, saved.text, NULL});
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
        TEST_IN_FOLDER(published_models_predict_as_svm_predict_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
