/* Trains on two of every three Iris flowers, and predicts the species of the rest. */
#include "common.h"
#include "iris_data.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wolfe/svm.h>

typedef struct part {
    iris_data flowers;
    int rows;
} part;

static void split(const iris_data *iris, part *training, part *test) {
    for (int row = 0; row < IRIS_ROWS; row++) {
        part *to = row % 3 == 2 ? test : training;
        memcpy(to->flowers.features[to->rows], iris->features[row], sizeof iris->features[row]);
        to->flowers.species[to->rows++] = iris->species[row];
    }
}

/* The matrix borrows the features. */
static wolfe_matrix *matrix_of(const part *from) {
    wolfe_matrix *matrix = NULL;
    check(wolfe_matrix_dense(from->flowers.features[0], from->rows, IRIS_FEATURES, &matrix));
    return matrix;
}

static wolfe_model *train(const part *training) {
    wolfe_matrix *matrix = matrix_of(training);
    wolfe_problem *problem = NULL;
    wolfe_options *options = NULL;
    wolfe_model *model = NULL;
    check(wolfe_problem_create(matrix, training->flowers.species, &problem));
    check(wolfe_options_create(&options));
    check(wolfe_options_set_int(options, WOLFE_OPTION_KERNEL, WOLFE_RBF));
    check(wolfe_options_set_real(options, WOLFE_OPTION_COST, 1));
    check(wolfe_train(problem, options, &model));
    wolfe_options_free(options);
    wolfe_problem_free(problem);
    wolfe_matrix_free(matrix);
    return model;
}

static void report(const wolfe_model *model, const part *test) {
    wolfe_matrix *matrix = matrix_of(test);
    double predicted[IRIS_ROWS];
    check(wolfe_predict(model, matrix, NULL, predicted, IRIS_ROWS));
    wolfe_matrix_free(matrix);

    int correct = 0;
    for (int row = 0; row < test->rows; row++) {
        const double truth = test->flowers.species[row];
        if (predicted[row] == truth)
            correct++;
        else
            printf("  a %s was taken for a %s\n", IRIS_NAMES[(int)truth],
                   IRIS_NAMES[(int)predicted[row]]);
    }
    printf("predicted %d of %d unseen flowers correctly\n", correct, test->rows);
}

int main(int argc, char **argv) {
    static iris_data iris;
    static part training, test;
    iris_load(argc, argv, &iris);
    split(&iris, &training, &test);

    wolfe_model *model = train(&training);
    printf("trained on %d flowers: %d support vectors, KKT gap %.1e\n", training.rows,
           (int)wolfe_model_support_count(model), wolfe_model_kkt_violation(model));
    report(model, &test);
    wolfe_model_free(model);
    return EXIT_SUCCESS;
}
