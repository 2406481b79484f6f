/* The plot from C: rows in memory, the view's setters, and refusals. tests/cli checks the picture.
 */
#include "library/refusals.h"
#include "models.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char TEXT[] = "0 1:0.5 3:1\n0 1:1 2:0.25 3:2\n1 2:2 3:1\n1 1:2.5 2:3\n";
static const float COLUMNS[] = {0.5F, 1, 0, 2.5F, 0, 0.25F, 2, 3, 1, 2, 1, 0};
static const double LABELS[] = {0, 0, 1, 1};

static wolfe_problem *problem_of(const float *columns, int64_t rows, int64_t width) {
    wolfe_matrix *matrix = NULL;
    wolfe_problem *problem = NULL;
    assert_ok(wolfe_matrix_strided(columns, WOLFE_FLOAT, rows, width, 1, rows, &matrix));
    assert_ok(wolfe_problem_create(matrix, LABELS, &problem));
    wolfe_matrix_free(matrix);
    return problem;
}

/* For free(). */
static char *picture_of(const wolfe_problem *problem, const wolfe_view *shown, const char *folder) {
    const file_path path = path_in(folder, "plot.svg");
    wolfe_model *model = NULL;
    assert_ok(wolfe_train(problem, NULL, &model));
    assert_ok(wolfe_plot(model, problem, shown, NULL, path.text));
    wolfe_model_free(model);
    return read_bytes(path.text, NULL);
}

static void neither_storage_nor_locale_changes_the_picture(void **state) {
    const file_path path = path_in(*state, "data");
    write_text(path.text, TEXT);
    wolfe_problem *read = NULL, *in_memory = problem_of(COLUMNS, 4, 3);
    assert_ok(wolfe_problem_read(path.text, &read));
    char *expected = picture_of(read, NULL, *state);
    setlocale(LC_ALL, "de_DE.UTF-8"); /* where it is installed */
    char *found = picture_of(in_memory, NULL, *state);
    setlocale(LC_ALL, "C");
    assert_non_null(strstr(expected, "Held at its mean: feature 3 = 1."));
    assert_string_equal(found, expected);
    free(found), free(expected);
    wolfe_problem_free(read), wolfe_problem_free(in_memory);
}

static void a_view_keeps_the_last_good_setting(void **state) {
    wolfe_problem *problem = problem_of(COLUMNS, 4, 3);
    wolfe_view *shown = NULL;
    char title[] = "the second title";
    assert_ok(wolfe_view_create(&shown));
    assert_ok(wolfe_view_set_text(shown, WOLFE_VIEW_TITLE, "first"));
    assert_ok(wolfe_view_set_text(shown, WOLFE_VIEW_TITLE, title));
    *title = '\0';
    assert_ok(wolfe_view_set_features(shown, 2, WOLFE_NO_FEATURE));
    assert_ok(wolfe_view_hold(shown, 3, 9));
    assert_ok(wolfe_view_hold(shown, 1, 0.1));
    assert_ok(wolfe_view_hold(shown, 3, -2));

    assert_refused(wolfe_view_hold(shown, 3, INFINITY));
    assert_refused(wolfe_view_hold(shown, INT64_MAX, 0));
    assert_refused(wolfe_view_set_features(shown, WOLFE_NO_FEATURE, 1));
    assert_refused(wolfe_view_set_features(shown, 1, -2));
    assert_refused(wolfe_view_set_pair(shown, 0, NAN));
    assert_refused(wolfe_view_set_text(shown, WOLFE_VIEW_TITLE, NULL));
    assert_refused(wolfe_view_set_text(shown, (wolfe_view_text)3, ""));

    char *picture = picture_of(problem, shown, *state);
    assert_non_null(strstr(picture, ">the second title<"));
    assert_non_null(strstr(picture, ">feature 2<"));
    assert_non_null(strstr(picture, ">Held: feature 1 = 0.1, feature 3 = -2.<"));
    free(picture);
    wolfe_view_free(shown);
    wolfe_problem_free(problem);
}

static void what_cannot_be_drawn_is_refused(void **state) {
    const file_path path = path_in(*state, "plot.svg");
    const float with_nan[] = {0, 0, NAN};
    wolfe_problem *good = problem_of(COLUMNS, 4, 3), *narrow = problem_of(COLUMNS, 4, 2),
                  *empty = problem_of(COLUMNS, 0, 3), *not_finite = problem_of(with_nan, 1, 3);
    wolfe_model *model = NULL;
    assert_ok(wolfe_train(good, NULL, &model));
    assert_error(wolfe_plot(model, narrow, NULL, NULL, path.text), WOLFE_ERROR_ARGUMENT, "columns");
    assert_error(wolfe_plot(model, empty, NULL, NULL, path.text), WOLFE_ERROR_DATA, "no rows");
    assert_error(wolfe_plot(model, not_finite, NULL, NULL, path.text), WOLFE_ERROR_DATA,
                 "column 2");
    assert_status(wolfe_plot(model, good, NULL, NULL, *state), WOLFE_ERROR_IO);
    assert_refused(wolfe_plot(NULL, good, NULL, NULL, path.text));
    assert_refused(wolfe_plot(model, NULL, NULL, NULL, path.text));
    assert_refused(wolfe_plot(model, good, NULL, NULL, NULL));
    assert_refused(wolfe_view_create(NULL));
    assert_refused(wolfe_view_set_features(NULL, 1, 2));
    assert_refused(wolfe_view_hold(NULL, 1, 0));
    assert_refused(wolfe_view_set_pair(NULL, 0, 1));
    assert_refused(wolfe_view_set_text(NULL, WOLFE_VIEW_TITLE, ""));
    wolfe_view_free(NULL);
    wolfe_model_free(model);
    wolfe_problem_free(good), wolfe_problem_free(narrow);
    wolfe_problem_free(empty), wolfe_problem_free(not_finite);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(neither_storage_nor_locale_changes_the_picture),
        TEST_IN_FOLDER(a_view_keeps_the_last_good_setting),
        TEST_IN_FOLDER(what_cannot_be_drawn_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
