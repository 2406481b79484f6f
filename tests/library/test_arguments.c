/* Null, malformed and out-of-range arguments get an error and a message, and make no handle. */
#include "library/refusals.h"
#include "support/support.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const double VALUES[] = {1, 2, 3, 4, 5, 7}, LABELS[] = {0, 1, 2};

/* Three rows, two columns, three classes, three machines and three support vectors. */
typedef struct {
    wolfe_matrix *matrix;
    wolfe_problem *problem;
    wolfe_model *model;
} fixture;

static int create_fixture(void **state) {
    static fixture made;
    wolfe_options *options = options_from("kernel=linear");
    assert_ok(wolfe_matrix_dense(VALUES, 3, 2, &made.matrix));
    assert_ok(wolfe_problem_create(made.matrix, LABELS, &made.problem));
    assert_ok(wolfe_train(made.problem, options, &made.model));
    wolfe_options_free(options);
    *state = &made;
    return 0;
}

static int free_fixture(void **state) {
    const fixture *made = *state;
    wolfe_model_free(made->model);
    wolfe_problem_free(made->problem);
    wolfe_matrix_free(made->matrix);
    return 0;
}

static void problems(void **state) {
    const fixture *given = *state;
    wolfe_problem *made = NULL;
    assert_refused(wolfe_problem_create(given->matrix, LABELS, NULL));
    assert_unmade(made, wolfe_problem_create(NULL, LABELS, &made));
    assert_makes_nothing(made, wolfe_problem_create(given->matrix, (double[]){0, 1, NAN}, &made),
                         WOLFE_ERROR_DATA, "row 2");
    assert_unmade(made, wolfe_problem_read(NULL, &made));
    assert_refused(wolfe_problem_read("", NULL));
    assert_memory_equal(wolfe_problem_labels(given->problem), LABELS, sizeof LABELS);
    assert_ptr_not_equal(wolfe_problem_labels(given->problem), LABELS);
}

static void training(void **state) {
    const fixture *given = *state;
    wolfe_model *made = NULL;
    assert_refused(wolfe_train(given->problem, NULL, NULL));
    assert_unmade(made, wolfe_train(NULL, NULL, &made));

    wolfe_problem *unlabelled = NULL;
    assert_ok(wolfe_problem_create(given->matrix, NULL, &unlabelled));
    assert_null(wolfe_problem_labels(unlabelled));
    assert_makes_nothing(made, wolfe_train(unlabelled, NULL, &made), WOLFE_ERROR_DATA, "label");
    wolfe_problem_free(unlabelled);
}

static void values_that_are_not_finite(void **state) {
    const fixture *given = *state;
    const double bad[] = {NAN, INFINITY, -INFINITY};
    double out[9];
    for (int64_t b = 0; b < LENGTH(bad); b++) {
        dataset data = dataset_from_dense((double[]){1, 2, 3, 4, 5, bad[b]}, LABELS, 3, 2);
        for (storage form = 0; form < STORAGE_COUNT; form++) {
            view rows = view_create(&data, form);
            wolfe_model *made = NULL;
            assert_makes_nothing(made, wolfe_train(rows.problem, NULL, &made), WOLFE_ERROR_DATA,
                                 "row 2, column 1");
            assert_error(wolfe_predict(given->model, rows.matrix, NULL, out, 3), WOLFE_ERROR_DATA,
                         "row 2, column 1");
            assert_error(wolfe_decision_values(given->model, rows.matrix, NULL, out, 9),
                         WOLFE_ERROR_DATA, "row 2, column 1");
            view_free(&rows);
        }
        const double *row = data.values + 4;
        assert_status(wolfe_predict_row(given->model, row, NULL, 2, out), WOLFE_ERROR_DATA);
        assert_status(wolfe_decision_row(given->model, row, (int32_t[]){0, 9}, 2, out, 3),
                      WOLFE_ERROR_DATA);
        dataset_free(&data);
    }
}

static void batch_prediction(void **state) {
    const fixture *given = *state;
    double out[18];
    assert_refused(wolfe_predict(NULL, given->matrix, NULL, out, 3));
    assert_refused(wolfe_predict(given->model, NULL, NULL, out, 3));
    assert_refused(wolfe_predict(given->model, given->matrix, NULL, NULL, 3));
    assert_refused(wolfe_predict(given->model, given->matrix, NULL, out, 2));
    assert_refused(wolfe_decision_values(NULL, given->matrix, NULL, out, 9));
    assert_refused(wolfe_decision_values(given->model, NULL, NULL, out, 9));
    assert_refused(wolfe_decision_values(given->model, given->matrix, NULL, NULL, 9));
    assert_refused(wolfe_decision_values(given->model, given->matrix, NULL, out, 8));
    for (int64_t columns = 1; columns <= 3; columns += 2) {
        wolfe_matrix *misfit = NULL;
        assert_ok(wolfe_matrix_dense(VALUES, 2, columns, &misfit));
        assert_true(wolfe_predict(given->model, misfit, NULL, out, 2) < 0);
        assert_non_null(strstr(wolfe_last_error(), "columns"));
        assert_true(wolfe_decision_values(given->model, misfit, NULL, out, 6) < 0);
        assert_true(wolfe_predict_row(given->model, VALUES, NULL, columns, out) < 0);
        wolfe_matrix_free(misfit);
    }
    wolfe_matrix *empty = NULL;
    assert_ok(wolfe_matrix_dense(VALUES, 0, 2, &empty));
    assert_ok(wolfe_predict(given->model, empty, NULL, out, 0));
    wolfe_matrix_free(empty);
}

static void single_row_prediction(void **state) {
    const wolfe_model *model = ((const fixture *)*state)->model;
    double out[3];
    assert_refused(wolfe_predict_row(NULL, VALUES, NULL, 2, out));
    assert_refused(wolfe_predict_row(model, NULL, NULL, 2, out));
    assert_refused(wolfe_predict_row(model, VALUES, NULL, 2, NULL));
    assert_refused(wolfe_predict_row(model, VALUES, (int32_t[]){0}, -1, out));
    assert_refused(wolfe_predict_row(model, VALUES, (int32_t[]){-1}, 1, out));
    assert_refused(wolfe_predict_row(model, VALUES, (int32_t[]){1, 0}, 2, out));
    assert_refused(wolfe_decision_row(NULL, VALUES, NULL, 2, out, 3));
    assert_refused(wolfe_decision_row(model, NULL, NULL, 2, out, 3));
    assert_refused(wolfe_decision_row(model, VALUES, NULL, 2, NULL, 3));
    assert_refused(wolfe_decision_row(model, VALUES, NULL, 2, out, 2));
    assert_refused(wolfe_decision_row(model, VALUES, (int32_t[]){1, 1}, 2, out, 3));
}

static void assert_no_machine(const wolfe_model *model, int64_t machine) {
    double out[3];
    assert_refused(wolfe_model_machine_labels(model, machine, out, out + 1));
    assert_refused(wolfe_model_coefficients(model, machine, out, 3));
    assert_refused(wolfe_model_bias(model, machine, out));
    assert_refused(wolfe_model_weights(model, machine, out, 2));
}

static void machines(void **state) {
    const fixture *given = *state;
    double out[3];
    assert_no_machine(NULL, 0);
    assert_no_machine(given->model, -1);
    assert_no_machine(given->model, 3);
    assert_refused(wolfe_model_machine_labels(given->model, 0, NULL, out));
    assert_refused(wolfe_model_machine_labels(given->model, 0, out, NULL));
    assert_refused(wolfe_model_coefficients(given->model, 0, NULL, 3));
    assert_refused(wolfe_model_coefficients(given->model, 0, out, 2));
    assert_refused(wolfe_model_bias(given->model, 0, NULL));
    assert_refused(wolfe_model_weights(given->model, 0, NULL, 2));
    assert_refused(wolfe_model_weights(given->model, 0, out, 1));

    wolfe_model *rbf = NULL;
    assert_ok(wolfe_train(given->problem, NULL, &rbf));
    assert_true(wolfe_model_weights(rbf, 0, out, 2) < 0);
    assert_non_null(strstr(wolfe_last_error(), "linear"));
    wolfe_model_free(rbf);
}

static void saving_and_loading(void **state) {
    const wolfe_model *model = ((const fixture *)*state)->model;
    char bytes[8] = {0};
    int64_t size = 0;
    wolfe_model *made = NULL;
    assert_refused(wolfe_model_save(NULL, "", WOLFE_FORMAT_NATIVE));
    assert_refused(wolfe_model_save(model, NULL, WOLFE_FORMAT_NATIVE));
    assert_refused(wolfe_model_save(model, "", (wolfe_format)2));
    assert_refused(wolfe_model_to_bytes(NULL, WOLFE_FORMAT_NATIVE, NULL, 0, &size));
    assert_refused(wolfe_model_to_bytes(model, (wolfe_format)2, NULL, 0, &size));
    assert_refused(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, NULL, 0, NULL));
    assert_refused(wolfe_model_to_bytes(model, WOLFE_FORMAT_NATIVE, bytes, sizeof bytes, &size));
    assert_unmade(made, wolfe_model_load(NULL, &made));
    assert_refused(wolfe_model_load("", NULL));
    assert_unmade(made, wolfe_model_from_bytes(NULL, 8, &made));
    assert_unmade(made, wolfe_model_from_bytes(bytes, -1, &made));
    assert_refused(wolfe_model_from_bytes(bytes, 8, NULL));
    assert_refused(wolfe_write_file(NULL, bytes, 8));
    assert_refused(wolfe_write_file("", NULL, 8));
    assert_refused(wolfe_write_file("", bytes, -1));
}

static void the_library_describes_itself(void **state) {
    (void)state;
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", WOLFE_VERSION_MAJOR, WOLFE_VERSION_MINOR,
             WOLFE_VERSION_PATCH);
    assert_string_equal(wolfe_version_string(), version);
    assert_non_null(strstr(wolfe_blas_string(), "OpenBLAS"));
    /* The last status here is an unknown one, which has a phrase too. */
    for (int status = WOLFE_ERROR_UNSUPPORTED; status <= WOLFE_CANCELLED + 1; status++)
        for (int other = WOLFE_ERROR_UNSUPPORTED; other < status; other++)
            assert_string_not_equal(wolfe_status_string((wolfe_status)status),
                                    wolfe_status_string((wolfe_status)other));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(problems),
        cmocka_unit_test(training),
        cmocka_unit_test(values_that_are_not_finite),
        cmocka_unit_test(batch_prediction),
        cmocka_unit_test(single_row_prediction),
        cmocka_unit_test(machines),
        cmocka_unit_test(saving_and_loading),
        cmocka_unit_test(the_library_describes_itself),
    };
    return cmocka_run_group_tests(tests, create_fixture, free_fixture);
}
