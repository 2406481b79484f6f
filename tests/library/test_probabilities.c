/* Probabilities: their form, their seed, and their quality beside LIBSVM's. */
#include "library/forms.h"
#include "library/oracle.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CLASSES = 26 };

static double *probabilities_from(const dataset *training, const char *settings,
                                  const dataset *test) {
    wolfe_model *model =
        train_on(training, DENSE_DOUBLE, settings_of("probability=on %s", settings).text);
    double *found = probabilities_of(model, test, DENSE_DOUBLE);
    wolfe_model_free(model);
    return found;
}

static void assert_distributions(const double *found, const dataset *data, int64_t classes) {
    double right = 0;
    for (int64_t row = 0; row < data->rows; row++) {
        double sum = 0;
        for (int64_t k = 0; k < classes; k++) {
            assert_true(found[row * classes + k] > 0);
            sum += found[row * classes + k];
        }
        assert_near(sum, 1, 1e-12);
        right += found[row * classes + (int)data->labels[row]] / (double)data->rows;
    }
    assert_at_most(1.1 / (double)classes, right);
}

static void they_sum_to_one_and_depend_only_on_the_seed(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"", "multiclass=ovr", "formulation=nu-svc nu=0.7",
                                           "kernel=linear balanced=on", "cost=inf gamma=4"};
    for (int64_t i = 0; i < 2 * LENGTH(SETTINGS); i++) {
        const int classes = i % 2 ? 4 : 2;
        dataset data = dataset_random((recipe){.rows = 200, .columns = 5, .classes = classes});
        const int64_t count = data.rows * classes;
        double *first =
            probabilities_from(&data, settings_of("%s threads=1", SETTINGS[i / 2]).text, &data);
        assert_distributions(first, &data, classes);
        static const char *const OTHERS[] = {"threads=2", "threads=5", "seed=1"};
        for (int64_t k = 0; k < LENGTH(OTHERS); k++) {
            double *other = probabilities_from(
                &data, settings_of("%s %s", SETTINGS[i / 2], OTHERS[k]).text, &data);
            assert_int_equal(memcmp(other, first, (size_t)count * sizeof *first) != 0, k == 2);
            free(other);
        }
        free(first);
        dataset_free(&data);
    }
}

static void they_leave_the_machines_as_they_were(void **state) {
    (void)state;
    for (int formulation = 0; formulation < FORMULATION_COUNT; formulation++) {
        dataset data = data_for(formulation, (recipe){.rows = 150, .columns = 4, .classes = 3});
        wolfe_model *with = train_as(formulation, &data, "probability=on");
        wolfe_model *without = train_as(formulation, &data, "");
        assert_same_decisions(with, without, &data, 0);
        assert_true(isnan(wolfe_model_laplace_scale(without)));
        assert_int_equal(isnan(wolfe_model_laplace_scale(with)) != 0, !regresses(formulation));
        wolfe_model_free(without);
        wolfe_model_free(with);
        dataset_free(&data);
    }
}

static void rows_of_no_weight_change_nothing(void **state) {
    (void)state;
    enum { ROWS = 150, CLASSES = 3 };
    dataset data = dataset_random((recipe){.rows = ROWS, .columns = 4, .classes = CLASSES});
    dataset_make_weights(&data, 1);
    int32_t marks[ROWS];
    for (int32_t row = 0; row < ROWS; row++) {
        marks[row] = row % 3;
        data.weights[row] *= marks[row];
    }
    dataset rest = rows_without(&data, marks, 0);
    double *found = probabilities_from(&data, "tolerance=1e-9", &data);
    double *expected = probabilities_from(&rest, "tolerance=1e-9", &data);
    assert_all_near(found, expected, (int64_t)ROWS * CLASSES, 1e-4);
    free(expected);
    free(found);
    dataset_free(&rest);
    dataset_free(&data);
}

static double log_loss(const wolfe_model *model, const dataset *test) {
    const int64_t classes = wolfe_model_class_count(model);
    double *found = probabilities_of(model, test, CSR_DOUBLE), loss = 0;
    for (int64_t i = 0; i < test->rows * classes; i++)
        if (wolfe_model_classes(model)[i % classes] == test->labels[i / classes])
            loss -= log(found[i]) / (double)test->rows;
    free(found);
    return loss;
}

static double libsvm_log_loss(const wolfe_model *model, const dataset *training,
                              const dataset *test) {
    struct svm_problem rows = libsvm_rows(training), test_rows = libsvm_rows(test);
    const struct svm_parameter parameters = libsvm_parameters(model);
    struct svm_model *oracle = libsvm_train(&rows, &parameters);
    double found[MOST_CLASSES], loss = 0;
    for (int64_t row = 0; row < test->rows; row++) {
        svm_predict_probability(oracle, test_rows.x[row], found);
        for (int k = 0; k < oracle->nr_class; k++)
            if (oracle->label[k] == test->labels[row])
                loss -= log(found[k]) / (double)test->rows;
    }
    svm_free_and_destroy_model(&oracle);
    libsvm_rows_free(&test_rows);
    libsvm_rows_free(&rows);
    return loss;
}

static void assert_as_good_as_libsvm(dataset training, dataset test, const char *settings) {
    wolfe_model *model =
        train_on(&training, CSR_DOUBLE, settings_of("probability=on %s", settings).text);
    const double loss = log_loss(model, &test), expected = libsvm_log_loss(model, &training, &test);
    print_message("log loss %.4f, and LIBSVM's %.4f: %s\n", loss, expected, settings);
    assert_at_most(loss, 1.02 * expected);
    wolfe_model_free(model);
    dataset_free(&test);
    dataset_free(&training);
}

static void log_loss_on_random_rows(void **state) {
    (void)state;
    static const char *const SETTINGS[] = {"cost=1", "cost=100 gamma=2", "cost=0.01",
                                           "formulation=nu-svc", "kernel=linear cost=10"};
    for (int64_t i = 0; i < LENGTH(SETTINGS); i++)
        assert_as_good_as_libsvm(
            dataset_random((recipe){.rows = 600, .columns = 8, .classes = 3}),
            dataset_random((recipe){.rows = 1000, .columns = 8, .classes = 3, .seed = 1}),
            SETTINGS[i]);
}

/* Every step-th row of a file, from `first`. */
static dataset shared_rows(const char *name, int64_t first, int64_t step) {
    wolfe_problem *problem = NULL;
    assert_ok(wolfe_problem_read(shared_file(name).text, &problem));
    dataset all = dataset_from_matrix(wolfe_problem_matrix(problem), wolfe_problem_labels(problem));
    int64_t *rows = ALLOCATE(int64_t, all.rows), count = 0;
    for (int64_t row = first; row < all.rows; row += step)
        rows[count++] = row;
    const dataset part = dataset_select(&all, rows, count);
    free(rows);
    dataset_free(&all);
    wolfe_problem_free(problem);
    return part;
}

static void log_loss_on_reference_data(void **state) {
    (void)state;
    assert_as_good_as_libsvm(shared_rows("data/heart_scale.gz", 0, 2),
                             shared_rows("data/heart_scale.gz", 1, 2), "gamma=0.0769");
    assert_as_good_as_libsvm(shared_rows("data/svmguide1.gz", 0, 1),
                             shared_rows("data/svmguide1.t.gz", 0, 1), "cost=2");
    assert_as_good_as_libsvm(shared_rows("data/letter.gz", 0, 10),
                             shared_rows("data/letter.t.gz", 0, 10), "cost=16");
}

/* The mean over several runs, as LIBSVM's own folds move it by 3% either way. */
static double libsvm_laplace_scale(const wolfe_model *model, const dataset *data) {
    enum { RUNS = 4 };
    struct svm_problem rows = libsvm_rows(data);
    const struct svm_parameter parameters = libsvm_parameters(model);
    double scale = 0;
    for (int run = 0; run < RUNS; run++) {
        struct svm_model *oracle = (run == 0 ? libsvm_train : svm_train)(&rows, &parameters);
        scale += svm_get_svr_probability(oracle) / RUNS;
        svm_free_and_destroy_model(&oracle);
    }
    libsvm_rows_free(&rows);
    return scale;
}

static void the_laplace_scale_is_that_of_libsvm(void **state) {
    (void)state;
    for (int formulation = WOLFE_EPSILON_SVR; formulation <= WOLFE_NU_SVR; formulation++)
        for (int overfits = 0; overfits <= 1; overfits++) {
            dataset data = data_for(formulation, (recipe){.rows = 400, .columns = 6});
            data.labels[7] += 50; /* an outlier, which the scale leaves out */
            wolfe_model *model = train_as(formulation, &data,
                                          overfits ? "probability=on gamma=5" : "probability=on");
            const double expected = libsvm_laplace_scale(model, &data);
            assert_near(wolfe_model_laplace_scale(model), expected, 0.05 * expected);
            wolfe_model_free(model);
            dataset_free(&data);
        }
}

/* The marks lie midway between the fifths of the training rows on either side, so the steps 0.1 to
 * 0.4 each hold about a fifth of the rows outside, and 0.6 to 0.9 of those inside. */
static void one_class_steps_through_the_training_rows(void **state) {
    (void)state;
    enum { ROWS = 1000 };
    dataset data = dataset_random((recipe){.rows = ROWS, .columns = 4});
    wolfe_model *model = train_as(WOLFE_ONE_CLASS, &data, "probability=on nu=0.5");
    double *found = probabilities_of(model, &data, DENSE_DOUBLE);
    double *values = decision_values(model, &data, DENSE_DOUBLE), share[11] = {0};
    for (int64_t row = 0; row < ROWS; row++) {
        const long step = lround(10 * found[row]);
        assert_near(found[row], fmin(fmax((double)step / 10, 0.001), 0.999), 1e-15);
        assert_true(step == 5 || (step > 5) == (values[row] > 0));
        share[step] += 1.0 / ROWS;
        for (int64_t other = 0; other < row; other++)
            assert_true((found[row] - found[other]) * (values[row] - values[other]) >= 0);
    }
    for (int step = 1; step <= 9; step++)
        assert_near(share[step], 0.1, 0.05);
    free(values);
    free(found);
    wolfe_model_free(model);
    dataset_free(&data);
}

static double mean_log_loss(const dataset *training, const char *settings, const dataset *test) {
    double *found = probabilities_from(training, settings, test), loss = 0;
    for (int64_t row = 0; row < test->rows; row++)
        loss -= log(found[2 * row + (int)test->labels[row]]) / (double)test->rows;
    free(found);
    return loss;
}

static void class_weights_and_a_small_cost_do_not_skew_them(void **state) {
    (void)state;
    recipe plan = {.rows = 1000, .columns = 4, .majority = 0.8};
    dataset training = dataset_random(plan);
    plan.seed = 1, plan.rows = 4000;
    dataset test = dataset_random(plan);
    assert_at_most(mean_log_loss(&training, "balanced=on", &test),
                   1.05 * mean_log_loss(&training, "", &test));
    assert_at_most(mean_log_loss(&training, "cost=0.01", &test),
                   1.02 * mean_log_loss(&training, "cost=0.01 tolerance=1e-7", &test));
    dataset_free(&test);
    dataset_free(&training);
}

static void weights_that_sum_to_one_change_nothing(void **state) {
    (void)state;
    dataset data = dataset_random((recipe){.rows = 64, .columns = 3});
    double *plain = probabilities_from(&data, "tolerance=1e-8", &data);
    data.weights = ALLOCATE(double, data.rows);
    for (int64_t row = 0; row < data.rows; row++)
        data.weights[row] = 1.0 / 64;
    double *light = probabilities_from(&data, "tolerance=1e-8 cost=64", &data);
    for (int64_t k = 0; k < 2 * data.rows; k++)
        assert_near(light[k], plain[k], 1e-5);
    free(light);
    free(plain);
    dataset_free(&data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(class_weights_and_a_small_cost_do_not_skew_them),
        cmocka_unit_test(weights_that_sum_to_one_change_nothing),
        cmocka_unit_test(they_sum_to_one_and_depend_only_on_the_seed),
        cmocka_unit_test(they_leave_the_machines_as_they_were),
        cmocka_unit_test(rows_of_no_weight_change_nothing),
        cmocka_unit_test(log_loss_on_random_rows),
        cmocka_unit_test(log_loss_on_reference_data),
        cmocka_unit_test(the_laplace_scale_is_that_of_libsvm),
        cmocka_unit_test(one_class_steps_through_the_training_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
