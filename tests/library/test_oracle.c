/* LIBSVM, linked into the same program, as an oracle for objectives and predictions. */
#include "library/instruction_set.h"
#include "library/oracle.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* LIBSVM keeps kernel values in float, which limits the agreement of decision values. */
static const double VALUE_ERROR = 1e-3, OBJECTIVE_ERROR = 1e-7;

enum { MOST_CLASSES = 4, MOST_MACHINES = 6 };

static struct svm_model *train_like(const wolfe_model *model, const struct svm_problem *problem) {
    const struct svm_parameter parameters = libsvm_parameters(model);
    return libsvm_train(problem, &parameters);
}

/* The sum over support vectors and their machines of alpha (1 - y (f - b) / 2). */
static double oracle_objective(const struct svm_model *oracle) {
    double objective = 0, values[MOST_MACHINES];
    for (int own = 0, s = 0; own < oracle->nr_class; own++)
        for (const int end = s + oracle->nSV[own]; s < end; s++) {
            svm_predict_values(oracle, oracle->SV[s], values);
            for (int i = 0, machine = 0; i < oracle->nr_class; i++)
                for (int j = i + 1; j < oracle->nr_class; j++, machine++) {
                    if (own != i && own != j)
                        continue;
                    const double coefficient = oracle->sv_coef[own == i ? j - 1 : i][s];
                    const double sum = values[machine] + oracle->rho[machine];
                    objective += fabs(coefficient) - coefficient * sum / 2;
                }
        }
    return objective;
}

/* The oracle's decision values by label: table[p][q] is positive when p beats q. */
static double oracle_predict(const struct svm_model *oracle, const struct svm_node *row,
                             double table[MOST_CLASSES][MOST_CLASSES]) {
    double values[MOST_MACHINES];
    const double label = svm_predict_values(oracle, row, values);
    for (int i = 0, machine = 0; i < oracle->nr_class; i++)
        for (int j = i + 1; j < oracle->nr_class; j++, machine++) {
            table[oracle->label[i]][oracle->label[j]] = values[machine];
            table[oracle->label[j]][oracle->label[i]] = -values[machine];
        }
    return label;
}

static void assert_same_predictions(const wolfe_model *model, const struct svm_model *oracle,
                                    const dataset *test, storage form) {
    struct svm_problem rows = libsvm_rows(test);
    double *values = decision_values(model, test, form);
    double *labels = predicted_labels(model, test, form);
    const int64_t machines = wolfe_model_machine_count(model);
    int64_t compared = 0;
    for (int64_t row = 0; row < test->rows; row++) {
        double table[MOST_CLASSES][MOST_CLASSES] = {{0}};
        const double label = oracle_predict(oracle, rows.x[row], table);
        for (int64_t machine = 0; machine < machines; machine++) {
            double negative = 0, positive = 0;
            assert_ok(wolfe_model_machine_labels(model, machine, &negative, &positive));
            assert_near(values[row * machines + machine], table[(int)positive][(int)negative],
                        VALUE_ERROR);
        }
        /* The two order their classes differently, so compare where one class beats every other. */
        int clear_wins = 0;
        for (int other = 0; other < oracle->nr_class; other++)
            clear_wins += table[(int)label][other] > VALUE_ERROR;
        if (clear_wins == oracle->nr_class - 1) {
            assert_near(labels[row], label, 0);
            compared++;
        }
    }
    assert_true(compared > test->rows * 3 / 4);
    free(labels);
    free(values);
    libsvm_rows_free(&rows);
}

static void assert_agrees_with_libsvm(recipe plan, storage form) {
    /* The sigmoid's dual is not convex in general; with a small gamma and a negative coef0 it is.
     */
    const char *const settings[] = {
        "tolerance=1e-7 kernel=linear cost=0.7",
        "tolerance=1e-7 kernel=polynomial degree=2 gamma=0.5 coef0=1 cost=2",
        "tolerance=1e-7 kernel=rbf gamma=0.6 cost=8",
        "tolerance=1e-7 kernel=sigmoid gamma=0.02 coef0=-1 cost=50",
    };
    dataset training = dataset_random(plan);
    plan.seed++, plan.rows = 60;
    dataset test = dataset_random(plan);
    struct svm_problem problem = libsvm_rows(&training);
    for (int64_t s = 0; s < LENGTH(settings); s++) {
        print_message("%s\n", settings[s]);
        wolfe_model *model = train_on(&training, form, settings[s]);
        struct svm_model *oracle = train_like(model, &problem);
        const double objective = oracle_objective(oracle);
        assert_near(wolfe_model_dual_objective(model), objective, OBJECTIVE_ERROR * objective);
        assert_same_predictions(model, oracle, &test, form);
        svm_free_and_destroy_model(&oracle);
        wolfe_model_free(model);
    }
    libsvm_rows_free(&problem);
    dataset_free(&test);
    dataset_free(&training);
}

static void narrow_rows(void **state) {
    (void)state;
    assert_agrees_with_libsvm((recipe){.rows = 300, .columns = 8}, DENSE_DOUBLE);
}

static void wide_rows(void **state) {
    (void)state;
    assert_agrees_with_libsvm((recipe){.rows = 120, .columns = 300}, DENSE_FLOAT);
}

static void sparse_rows(void **state) {
    (void)state;
    assert_agrees_with_libsvm((recipe){.rows = 250, .columns = 2000, .per_row = 10}, CSR_DOUBLE);
}

static void four_classes(void **state) {
    (void)state;
    assert_agrees_with_libsvm((recipe){.rows = 300, .columns = 10, .classes = MOST_CLASSES},
                              DENSE_DOUBLE);
}

int main(void) {
    require_instruction_set();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrow_rows),
        cmocka_unit_test(wide_rows),
        cmocka_unit_test(sparse_rows),
        cmocka_unit_test(four_classes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
