/* Geometry: margins, the table of rows, and a caller's hyperplane. */
#include "library/refusals.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

/* With C = 1 the optimum is f(x) = x / 2: the four inner rows are at C, and their pulls cancel. */
enum { ROWS = 7 };
static const double LINE[ROWS] = {-2, 2, 6, 1, -1, 1, -1}, LABELS[ROWS] = {0, 1, 1, 1, 0, 0, 1};

static void the_table_has_its_closed_form(void **state) {
    (void)state;
    dataset data = dataset_from_dense(LINE, LABELS, ROWS, 1);
    wolfe_model *model = train_on(&data, DENSE_DOUBLE, "kernel=linear tolerance=1e-12");
    view handles = view_create(&data, CSR_FLOAT);
    wolfe_geometry *geometry = NULL;
    assert_ok(wolfe_geometry_create(model, handles.problem, NULL, &geometry));
    view_free(&handles);

    int64_t rows[ROWS];
    double distances[ROWS], slacks[ROWS], alphas[ROWS], rest[ROWS], norm = 0, margin = 0;
    wolfe_role roles[ROWS];
    const double known_slacks[] = {0, 0, 0, 0.5, 0.5, 1.5, 1.5};
    const double known_alphas[] = {0.125, 0.125, 0, 1, 1, 1, 1};
    const wolfe_role known_roles[] = {
        WOLFE_ON_MARGIN,     WOLFE_ON_MARGIN,     WOLFE_OUTSIDE_MARGIN, WOLFE_INSIDE_MARGIN,
        WOLFE_INSIDE_MARGIN, WOLFE_MISCLASSIFIED, WOLFE_MISCLASSIFIED};
    assert_ok(
        wolfe_geometry_measure(geometry, 0, rows, distances, slacks, alphas, rest, roles, ROWS));
    for (int i = 0; i < ROWS; i++) {
        assert_int_equal(rows[i], i);
        assert_near(distances[i], LINE[i], 1e-10);
        assert_near(slacks[i], known_slacks[i], 1e-10);
        assert_near(alphas[i], known_alphas[i], 1e-10);
        assert_near(rest[i], 1 - known_alphas[i], 1e-10);
        assert_int_equal(roles[i], known_roles[i]);
    }
    assert_ok(wolfe_model_margin(model, 0, NULL, &norm, &margin));
    assert_near(norm, 0.5, 1e-10);
    assert_near(margin, 4, 1e-10);

    assert_refused(
        wolfe_geometry_measure(geometry, 0, rows, NULL, NULL, NULL, NULL, NULL, ROWS - 1));
    assert_refused(wolfe_geometry_measure(geometry, 1, rows, NULL, NULL, NULL, NULL, NULL, ROWS));
    assert_refused(wolfe_model_margin(model, -1, NULL, &norm, NULL));
    assert_int_equal(wolfe_geometry_count(geometry, 1), 0);
    wolfe_geometry_free(geometry);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void assert_machine_on_new_rows(const wolfe_model *model, const dataset *training,
                                       const dataset *test, const wolfe_geometry *geometry,
                                       int64_t m) {
    reference_machine plain = machine_of(model, training, m);
    double squared_norm = 0, norm = 0;
    for (int64_t i = 0; i < training->rows; i++)
        squared_norm += plain.coefficients[i] * kernel_sum(&plain, dataset_row(training, i));
    assert_ok(wolfe_model_margin(model, m, NULL, &norm, NULL));
    assert_near(norm, sqrt(squared_norm), 1e-10);

    const int64_t count = wolfe_geometry_count(geometry, m);
    double *distances = ALLOCATE(double, count), *alphas = ALLOCATE(double, count);
    assert_ok(
        wolfe_geometry_measure(geometry, m, NULL, distances, NULL, alphas, NULL, NULL, count));
    int64_t next = 0;
    for (int64_t i = 0; i < test->rows; i++) {
        if (test->labels[i] != plain.negative && test->labels[i] != plain.positive)
            continue;
        assert_true(next < count && isnan(alphas[next]));
        assert_near(distances[next++],
                    (kernel_sum(&plain, dataset_row(test, i)) + plain.bias) / norm, 1e-10);
    }
    assert_int_equal(next, count);
    free(distances);
    free(alphas);
    machine_free(&plain);
}

static void new_rows_have_distances_in_feature_space_and_no_alphas(void **state) {
    (void)state;
    dataset training = dataset_random((recipe){90, 40, 1, .classes = 3, .per_row = 5});
    dataset test = dataset_random((recipe){60, 40, 2, .classes = 4, .per_row = 5});
    view handles = view_create(&test, CSR_DOUBLE);
    const char *kernels[] = {"kernel=linear", "kernel=rbf", "kernel=polynomial"};
    for (int k = 0; k < LENGTH(kernels); k++) {
        wolfe_model *model = train_on(&training, DENSE_DOUBLE, kernels[k]);
        wolfe_geometry *geometry = NULL;
        assert_ok(wolfe_geometry_create(model, handles.problem, NULL, &geometry));
        for (int64_t m = 0; m < wolfe_model_machine_count(model); m++)
            assert_machine_on_new_rows(model, &training, &test, geometry, m);
        wolfe_geometry_free(geometry);
        wolfe_model_free(model);
    }
    view_free(&handles);
    dataset_free(&test);
    dataset_free(&training);
}

static void sparse_weights_are_the_non_zeros_of_w(void **state) {
    (void)state;
    dataset data = dataset_from_dense((double[]){0, 5, 1, 2, 5, 0}, (double[]){0, 1}, 2, 3);
    wolfe_model *model = train_on(&data, CSR_DOUBLE, "kernel=linear tolerance=1e-12");
    int32_t columns[2];
    double weights[2];
    int64_t count = 0;
    assert_ok(wolfe_model_sparse_weights(model, 0, NULL, NULL, 0, &count));
    assert_int_equal(count, 2);
    assert_refused(wolfe_model_sparse_weights(model, 0, columns, weights, 1, &count));
    assert_refused(wolfe_model_sparse_weights(model, 0, NULL, weights, 2, &count));
    assert_ok(wolfe_model_sparse_weights(model, 0, columns, weights, 2, &count));
    assert_true(columns[0] == 0 && columns[1] == 2);
    assert_near(weights[0], 0.8, 1e-12);
    assert_near(weights[1], -0.4, 1e-12);
    wolfe_model_free(model);
    dataset_free(&data);
}

static void a_hyperplane_has_its_closed_form(void **state) {
    (void)state;
    const struct {
        const char *settings;
        double w, b;
        int separates;
        double margin, objective;
    } planes[] = {
        {"cost=inf", 0.5, 0, 1, 4, 0.125},       {"cost=inf", 1, 1, 1, 2, 0.5},
        {"cost=inf", 0.25, 0, 1, 4, INFINITY},   {"cost=3", 0.25, 0, 1, 4, 3.03125},
        {"cost=3 slack=mean", 1, 3, 0, -2, 2.5}, {"cost=1", 1, 2, 0, 0, 1.5},
    };
    dataset data = dataset_from_dense(LINE, LABELS, 3, 1);
    view handles = view_create(&data, DENSE_DOUBLE);
    for (int k = 0; k < LENGTH(planes); k++) {
        wolfe_options *options = options_from(planes[k].settings);
        int separates = -1;
        double margin = NAN, objective = NAN;
        assert_ok(wolfe_hyperplane_measure(handles.problem, options, &planes[k].w, 1, planes[k].b,
                                           &separates, &margin, &objective));
        assert_int_equal(separates, planes[k].separates);
        assert_true(margin == planes[k].margin && objective == planes[k].objective);
        wolfe_options_free(options);
    }
    assert_refused(wolfe_hyperplane_measure(handles.problem, NULL, LINE, 2, 0, NULL, NULL, NULL));
    assert_refused(wolfe_hyperplane_measure(handles.problem, NULL, LINE, 1, NAN, NULL, NULL, NULL));
    view_free(&handles);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_has_its_closed_form),
        cmocka_unit_test(new_rows_have_distances_in_feature_space_and_no_alphas),
        cmocka_unit_test(sparse_weights_are_the_non_zeros_of_w),
        cmocka_unit_test(a_hyperplane_has_its_closed_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
