/* Range files, with svm-scale as the judge, and scaled models in the two model formats. */
#include "models.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { ROWS = 80 };

/* Sparse rows of features 1 to `columns`, of which the third is constant. */
static void write_rows(const char *path, int64_t columns, uint64_t seed) {
    dataset data = dataset_random((recipe){ROWS, columns, seed, .per_row = 6, .separation = 4});
    double *values = dataset_to_dense(&data);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    for (int64_t k = 0; k < ROWS * columns; k++) {
        const int index = (int)(k % columns) + 1;
        if (index == 1)
            fprintf(file, "%g", data.labels[k / columns]);
        if (index == 3 || values[k] != 0)
            fprintf(file, " %d:%.17g", index, index == 3 ? 7 : values[k] * index * index);
        if (index == columns)
            fputc('\n', file);
    }
    assert_int_equal(fclose(file), 0);
    free(values);
    dataset_free(&data);
}

static wolfe_model *train_file(const char *path, const char *settings, const char *ranges) {
    wolfe_problem *problem = NULL;
    wolfe_model *model = NULL;
    wolfe_options *options = options_from(settings);
    assert_ok(wolfe_options_set(options, "tolerance", "1e-8"));
    if (ranges)
        assert_ok(wolfe_options_read_ranges(options, ranges));
    assert_ok(wolfe_problem_read(path, &problem));
    assert_ok(wolfe_train(problem, options, &model));
    wolfe_problem_free(problem);
    wolfe_options_free(options);
    return model;
}

static void decide_and_free(wolfe_model *model, const char *path, double values[ROWS]) {
    wolfe_problem *problem = NULL;
    assert_ok(wolfe_problem_read(path, &problem));
    assert_ok(wolfe_decision_values(model, wolfe_problem_matrix(problem), NULL, values, ROWS));
    wolfe_problem_free(problem);
    wolfe_model_free(model);
}

/* The model predicts the folder's test rows as one does that sees only svm-scale's 6 digits. */
static void assert_like_svm_scale(const char *folder, wolfe_model *model, const char *settings) {
    const file_path ranges = path_in(folder, "ranges"), scaled = path_in(folder, "scaled");
    double actual[ROWS], expected[ROWS];
    decide_and_free(model, path_in(folder, "test").text, actual);
    run_program(scaled.text, (const char *[]){"svm-scale", "-r", ranges.text,
                                              path_in(folder, "training").text, NULL});
    model = train_file(scaled.text, settings, NULL);
    run_program(scaled.text, (const char *[]){"svm-scale", "-r", ranges.text,
                                              path_in(folder, "test").text, NULL});
    decide_and_free(model, scaled.text, expected);
    for (int i = 0; i < ROWS; i++)
        assert_near(actual[i], expected[i], 1e-3);
}

static void svm_scale_applies_a_saved_file_of_each_kind(void **state) {
    static const char *const KINDS[] = {"scale=standard", "scale=maxabs", "scale=minmax"};
    const file_path training = path_in(*state, "training"), ranges = path_in(*state, "ranges"),
                    theirs = path_in(*state, "theirs");
    write_rows(training.text, 10, 1);
    write_rows(path_in(*state, "test").text, 12, 2);
    for (int k = 0; k < LENGTH(KINDS); k++) {
        wolfe_model *model = train_file(training.text, KINDS[k], NULL);
        assert_ok(wolfe_model_save_ranges(model, ranges.text));
        assert_like_svm_scale(*state, model, "");
    }
    run_program(path_in(*state, "scaled").text,
                (const char *[]){"svm-scale", "-s", theirs.text, training.text, NULL});
    char *actual = read_bytes(ranges.text, NULL), *expected = read_bytes(theirs.text, NULL);
    assert_string_equal(actual, expected);
    free(expected);
    free(actual);
}

/* The file comes from rows with features that the training rows lack, and the test rows have. */
static void a_file_of_svm_scale_is_applied(void **state) {
    static const char *const SETTINGS[] = {"", "kernel=polynomial",
                                           "kernel=linear formulation=one-class nu=0.2"};
    const file_path training = path_in(*state, "training"), ranges = path_in(*state, "ranges"),
                    test = path_in(*state, "test");
    write_rows(training.text, 10, 1);
    write_rows(test.text, 12, 2);
    run_program(
        path_in(*state, "scaled").text,
        (const char *[]){"svm-scale", "-l", "0", "-u", "0.5", "-s", ranges.text, test.text, NULL});
    for (int k = 0; k < LENGTH(SETTINGS); k++) {
        wolfe_model *model = train_file(training.text, SETTINGS[k], ranges.text);
        if (k == 2)
            assert_ok(wolfe_model_weights(model, 0, (double[10]){0}, 10));
        assert_like_svm_scale(*state, model, SETTINGS[k]);
    }
}

static void assert_saves_as(const char *folder, const char *rows, const char *ranges,
                            const char *expected) {
    const file_path data = path_in(folder, "rows"), path = path_in(folder, "ranges");
    write_text(data.text, rows);
    if (ranges)
        write_text(path.text, ranges);
    wolfe_model *model = train_file(data.text, "scale=minmax", ranges ? path.text : NULL);
    assert_ok(wolfe_model_save_ranges(model, path.text));
    char *actual = read_bytes(path.text, NULL);
    assert_string_equal(actual, expected);
    free(actual);
    wolfe_model_free(model);
}

static void files_are_read_as_people_save_them(void **state) {
    assert_saves_as(
        *state, "1 1:1\n2 2:1\n",
        "\xEF\xBB\xBF# by hand\r\n x \r\n\r\n0\t+1\r\n2000000000 -1 1e1\r\n2 5 5\r\n1 0 4",
        "x\n0 1\n1 0 4\n2000000000 -1 10\n");
    assert_saves_as(*state, "1 1:1\n2 2:1\n", "x\n-1 1\n", "x\n-1 1\n");
}

static void indices_match_as_written(void **state) {
    const file_path rows = path_in(*state, "rows"), ranges = path_in(*state, "ranges"),
                    test = path_in(*state, "test");
    assert_saves_as(*state, "1 0:2 1:4\n2 1:6\n", NULL, "x\n-1 1\n0 0 2\n1 4 6\n");
    write_text(rows.text, "1 1:4\n2 1:6\n");
    write_text(test.text, "1 1:6\n1 0:2 1:6\n");
    double values[ROWS];
    /* Feature 0 moves the second row by 2, which multiplies its kernel values by exp(-1). */
    decide_and_free(train_file(rows.text, "gamma=0.25 cost=100", ranges.text), test.text, values);
    assert_near(values[0], 1, 1e-6);
    assert_near(values[1], 0.36787944, 1e-6);

    dataset data = dataset_random((recipe){.rows = 10, .columns = 2});
    view handles = view_create(&data, DENSE_DOUBLE);
    wolfe_options *options = options_from("");
    wolfe_model *model = NULL;
    assert_ok(wolfe_options_read_ranges(options, ranges.text));
    assert_error(wolfe_train(handles.problem, options, &model), WOLFE_ERROR_DATA, "feature 0");
    wolfe_options_free(options);
    view_free(&handles);
    dataset_free(&data);
}

static void a_bad_file_is_refused_by_line_and_changes_nothing(void **state) {
    static const char *const FILES[][2] = {
        {"", "ranges:1:1: the range file ends"},
        {"1 1:0.5\n", "ranges:1:1: expected a range file"},
        {"x\n", "ranges:2:1: the range file ends"},
        {"x\n1 0 5\n", "ranges:2:5: expected only `lower upper`"},
        {"x\n1 1\n", "ranges:2:1: the lower limit"},
        {"x\n-1 1\n1 0\n", "ranges:3:4: the maximum is missing"},
        {"x\n-1 1\n1 0,5 2\n", "ranges:3:3: the minimum"},
        {"x\n-1 1\n1 0 nan\n", "ranges:3:5: the maximum"},
        {"x\n-1 1\n1 0 1 2\n", "ranges:3:7: expected only"},
        {"x\n-1 1\n1.5 0 1\n", "ranges:3:1: the index"},
        {"x\n-1 1\n1 2 1\n", "ranges:3:1: the minimum is above"},
        {"x\n-1 1\n1 0 1e-320\n", "ranges:3:1: feature 1 cannot be scaled"},
        {"x\n-1 1\n2 0 1\n1 0 1\n2 0 1\n", "ranges:5:1: duplicate index 2, first given on line 3"},
        {"x\n-1 1\n1 0 1\ny\n0 1\n2 3\n", "ranges:4:1"}};
    const file_path path = path_in(*state, "ranges");
    wolfe_options *options = options_from("");
    assert_status(wolfe_options_read_ranges(options, path.text), WOLFE_ERROR_IO);
    for (int k = 0; k < LENGTH(FILES); k++) {
        write_text(path.text, FILES[k][0]);
        assert_error(wolfe_options_read_ranges(options, path.text), WOLFE_ERROR_FORMAT,
                     FILES[k][1]);
    }
    write_text(path.text, "y\n0 1\n2 3\nx\n-1 1\n1 0 1\n");
    assert_error(wolfe_options_read_ranges(options, path.text), WOLFE_ERROR_UNSUPPORTED,
                 "ranges:1:1: the file also scales the targets");
    assert_int_equal(option_int(options, WOLFE_OPTION_SCALE), WOLFE_SCALE_NONE);
    wolfe_options_free(options);
}

static void only_the_native_format_holds_scaling(void **state) {
    const file_path path = path_in(*state, "file");
    write_rows(path.text, 10, 1);
    wolfe_model *model = train_file(path.text, "scale=auto kernel=linear", NULL),
                *plain = train_file(path.text, "", NULL);
    wolfe_model *copy = reloaded(model, WOLFE_FORMAT_NATIVE);
    assert_same_model(copy, model);
    assert_error(wolfe_model_save(model, path.text, WOLFE_FORMAT_LIBSVM), WOLFE_ERROR_UNSUPPORTED,
                 "svm-scale -r");
    assert_error(wolfe_model_save_ranges(plain, path.text), WOLFE_ERROR_UNSUPPORTED, "scale none");
    double actual[ROWS], expected[ROWS];
    decide_and_free(copy, path.text, actual);
    decide_and_free(model, path.text, expected);
    assert_memory_equal(actual, expected, sizeof actual);
    wolfe_model_free(plain);
}

/* Any byte may be changed and the checksum made good; what then loads must also predict. */
static void forged_scaling_is_refused_or_harmless(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 4, .columns = 3});
    wolfe_model *model = train_on(&data, CSR_DOUBLE, "scale=standard kernel=linear");
    int64_t size = 0, refused = 0;
    char *bytes = model_bytes(model, WOLFE_FORMAT_NATIVE, &size);
    char *start = memmem(bytes, (size_t)size, "scaling", 8),
         *end = memmem(bytes, (size_t)size, "vectors", 8);
    assert_true(start && start < end);
    for (int64_t k = 0; k < 2 * (end - start); k++) {
        start[k / 2] ^= k % 2 ? '\x80' : '\x41';
        const uLong sum = crc32(0, (const Bytef *)bytes, (uInt)size - 8);
        for (int byte = 0; byte < 4; byte++)
            bytes[size - 8 + byte] = (char)(sum >> 8 * byte);
        refused += try_loading(bytes, size) != WOLFE_OK;
        start[k / 2] ^= k % 2 ? '\x80' : '\x41';
    }
    assert_in_range(refused, 1, 2 * (end - start) - 1);
    free(bytes);
    wolfe_model_free(model);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(svm_scale_applies_a_saved_file_of_each_kind),
        TEST_IN_FOLDER(a_file_of_svm_scale_is_applied),
        TEST_IN_FOLDER(files_are_read_as_people_save_them),
        TEST_IN_FOLDER(indices_match_as_written),
        TEST_IN_FOLDER(a_bad_file_is_refused_by_line_and_changes_nothing),
        TEST_IN_FOLDER(only_the_native_format_holds_scaling),
        cmocka_unit_test(forged_scaling_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
