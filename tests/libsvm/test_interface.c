/* The drop-in from C, in either layout: who owns what, models that the caller makes or changes, and
 * the data that LIBSVM takes and Wolfe alone would not. */
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <svm.h>

#include <cmocka.h>

enum { ROWS = 120 };

#define MODEL_PATH (LIBSVM_VERSION == 324 ? "interface3.model" : "interface4.model")
#define assert_near(a, b) assert_true(fabs((a) - (b)) <= 1e-12)

static struct svm_node nodes[ROWS][2], *rows[ROWS];
static double labels[ROWS], targets[ROWS];
static struct svm_problem problem;
static struct svm_parameter parameter;
static char printed[4096];

static void record(const char *text) {
    strncat(printed, text, sizeof printed - strlen(printed) - 1);
}

/* Row i is the point i on a line, and its label is 7, 3 or 5 by thirds. */
static int reset(void **state) {
    (void)state;
    for (int i = 0; i < ROWS; i++) {
        nodes[i][0] = (struct svm_node){1, i};
        nodes[i][1] = (struct svm_node){-1, 0};
        rows[i] = nodes[i];
        labels[i] = i < ROWS / 3 ? 7 : i < 2 * ROWS / 3 ? 3 : 5;
    }
    problem = (struct svm_problem){ROWS, labels, rows};
    parameter = (struct svm_parameter){C_SVC,       RBF,     .gamma = 0.01, .cache_size = 10,
                                       .eps = 1e-6, .C = 10, .nu = 0.5};
    *printed = '\0';
    svm_set_print_string_function(record);
    return 0;
}

static struct svm_model *train(void) {
    assert_null(svm_check_parameter(&problem, &parameter));
    struct svm_model *model = svm_train(&problem, &parameter);
    assert_non_null(model);
    return model;
}

static struct svm_model *reload(struct svm_model *model) {
    assert_int_equal(svm_save_model(MODEL_PATH, model), 0);
    svm_free_and_destroy_model(&model);
    assert_null(model);
    model = svm_load_model(MODEL_PATH);
    assert_non_null(model);
    return model;
}

static void a_trained_model_borrows_its_rows_and_a_loaded_one_owns_them(void **state) {
    (void)state;
    assert_int_equal(libsvm_version, LIBSVM_VERSION);
    struct svm_model *model = train();
    assert_non_null(strstr(printed, "Total nSV"));
    int order[3], indices[ROWS];
    svm_get_labels(model, order);
    svm_get_sv_indices(model, indices);
    assert_memory_equal(order, ((int[]){7, 3, 5}), sizeof order);
    assert_int_equal(svm_get_svm_type(model), C_SVC);
    assert_int_equal(model->free_sv, 0);
    for (int i = 0; i < svm_get_nr_sv(model); i++)
        assert_ptr_equal(model->SV[i], rows[indices[i] - 1]);

    double before[3], after[3];
    assert_true(svm_predict_values(model, rows[60], before) == 3);
    model = reload(model);
    assert_int_equal(model->free_sv, 1);
    assert_null(model->sv_indices);
    assert_true(svm_predict_values(model, rows[60], after) == 3);
    assert_memory_equal(before, after, sizeof before);
    svm_free_model_content(model);
    assert_null(model->SV);
    svm_free_and_destroy_model(&model);
}

static void every_change_to_a_model_shows_at_once(void **state) {
    (void)state;
    struct svm_node left[] = {{0, 1}, {2, 2}, {-1, 0}}, right[] = {{1, 3}, {-1, 0}};
    struct svm_node x[] = {{1, 1}, {2, 1}, {9, 2}, {-1, 0}};
    double coefficients[] = {1, -1}, rho = 0.5, score = 0, probabilities[2] = {0};
    struct svm_model model = {.param = {C_SVC, LINEAR},
                              .nr_class = 2,
                              .l = 2,
                              .SV = (struct svm_node *[]){left, right},
                              .sv_coef = (double *[]){coefficients},
                              .rho = &rho,
                              .label = (int[]){4, 8},
                              .nSV = (int[]){1, 1}};
    assert_true(svm_predict_values(&model, x, &score) == 8 && score == -1.5);
    rho = -1;
    assert_true(svm_predict_values(&model, x, &score) == 8 && score == 0);
    left[1].value = 3;
    assert_true(svm_predict_values(&model, x, &score) == 4 && score == 1);
    assert_true(svm_predict_probability(&model, x, probabilities) == 4 && *probabilities == 0);
    model.probA = &(double){-1};
    model.probB = &(double){2};
    assert_true(svm_predict_probability(&model, x, probabilities) == 8);
    assert_near(*probabilities, 1 / (1 + exp(1)));

    model.param = (struct svm_parameter){C_SVC, RBF, .gamma = 0.1};
    for (int far = 0; far < 2; far++) { /* an index too large for a table of the row */
        x[2].index = far ? INT32_MAX : 9;
        model.param.kernel_type = RBF;
        svm_predict_values(&model, x, &score);
        assert_near(score, exp(-1.0) - exp(-0.9) + 1);
        model.param.kernel_type = LINEAR;
        assert_true(svm_predict_values(&model, x, &score) == 4 && score == 1);
    }
    model.param.kernel_type = RBF;
    x[0].value = (right[0].value = 1e9) + 1;
    svm_predict_values(&model, x, &score);
    assert_near(score, 1 - exp(-0.6));

    struct svm_model *loaded = NULL;
    assert_int_equal(svm_save_model(MODEL_PATH, &model), 0);
    assert_non_null(loaded = svm_load_model(MODEL_PATH));
    assert_int_equal(loaded->SV[0][0].index, 0);
    assert_true(svm_check_probability_model(loaded));
    svm_free_and_destroy_model(&loaded);
}

static void one_class_of_labels_trains(void **state) {
    (void)state;
    problem.l = ROWS / 3;
    parameter.probability = 1;
    struct svm_model *model = reload(train());
    double probability = 0;
    assert_int_equal(svm_get_nr_class(model), 1);
    assert_true(svm_predict(model, rows[100]) == 7);
    assert_true(svm_predict_probability(model, rows[100], &probability) == 7 && probability == 1);
    svm_free_and_destroy_model(&model);
    svm_cross_validation(&problem, &parameter, 3, targets);
    assert_true(targets[0] == 7);
}

static void a_fold_may_leave_one_class(void **state) {
    (void)state;
    problem.l = ROWS / 3 + 1;
    for (parameter.probability = 0; parameter.probability < 2; parameter.probability++) {
        svm_cross_validation(&problem, &parameter, 3, targets);
        assert_true(targets[0] == 7 && targets[ROWS / 3] == 7);
    }
}

static void every_row_may_be_a_class(void **state) {
    (void)state;
    for (int i = 0; i < ROWS; i++)
        labels[i] = 1000.5 - i;
    struct svm_model *model = train();
    for (int i = 0; i < ROWS; i++)
        assert_true(svm_predict(model, rows[i]) == 1000 - i);
    svm_free_and_destroy_model(&model);
}

static void a_weight_may_be_zero_or_for_no_class(void **state) {
    (void)state;
    parameter.nr_weight = 2;
    parameter.weight_label = (int[]){9, 3};
    parameter.weight = (double[]){2, 0};
    struct svm_model *model = train();
    assert_int_equal(model->nr_class, 3);
    assert_true(svm_predict(model, rows[45]) == 7);
    svm_free_and_destroy_model(&model);
}

static void a_gamma_of_zero_is_kept(void **state) {
    (void)state;
    parameter.gamma = 0;
    problem.l = ROWS / 2;
    struct svm_model *model = train();
    assert_int_equal(model->nSV[1], ROWS / 2 - ROWS / 3);
    assert_true(svm_predict(model, rows[ROWS / 2 - 1]) == 7);
    svm_free_and_destroy_model(&model);
}

static void probabilities_without_classes(void **state) {
    (void)state;
    parameter.probability = 1;
    parameter.svm_type = EPSILON_SVR;
    struct svm_model *model = reload(train());
    assert_true(svm_check_probability_model(model) && svm_get_svr_probability(model) > 0);
    svm_free_and_destroy_model(&model);

    parameter.svm_type = ONE_CLASS;
    if (LIBSVM_VERSION == 324) {
        assert_non_null(svm_check_parameter(&problem, &parameter));
        return;
    }
    model = reload(train());
    double sides[2];
    const struct svm_node far[] = {{1, 1e3}, {-1, 0}};
    assert_true(svm_predict_probability(model, far, sides) == -1);
    assert_true(sides[0] == 0.001 && sides[1] == 0.999);
    svm_free_and_destroy_model(&model);
    problem.l = 1;
    model = train();
    assert_false(svm_check_probability_model(model));
    svm_free_and_destroy_model(&model);
}

static void errors_give_no_result(void **state) {
    (void)state;
    assert_null(svm_load_model("/dev/null/absent"));
    struct svm_model *model = train();
    assert_int_equal(svm_save_model("/dev/null/absent", model), -1);
    model->param.kernel_type = PRECOMPUTED;
    assert_true(isnan(svm_predict(model, rows[0])));
    svm_free_and_destroy_model(&model);

    parameter.kernel_type = PRECOMPUTED;
    assert_null(svm_train(&problem, &parameter));
    parameter.kernel_type = RBF;
    nodes[5][0].value = NAN;
    assert_null(svm_train(&problem, &parameter));
    svm_cross_validation(&problem, &parameter, 3, targets);
    assert_true(isnan(targets[0]));
    labels[0] = 1e10;
    assert_null(svm_train(&problem, &parameter));
    problem.l = 0;
    assert_null(svm_train(&problem, &parameter));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_trained_model_borrows_its_rows_and_a_loaded_one_owns_them, reset),
        cmocka_unit_test_setup(every_change_to_a_model_shows_at_once, reset),
        cmocka_unit_test_setup(one_class_of_labels_trains, reset),
        cmocka_unit_test_setup(a_fold_may_leave_one_class, reset),
        cmocka_unit_test_setup(every_row_may_be_a_class, reset),
        cmocka_unit_test_setup(a_weight_may_be_zero_or_for_no_class, reset),
        cmocka_unit_test_setup(a_gamma_of_zero_is_kept, reset),
        cmocka_unit_test_setup(probabilities_without_classes, reset),
        cmocka_unit_test_setup(errors_give_no_result, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
