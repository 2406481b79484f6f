/* A plane separates Iris setosa from versicolor, and none separates versicolor from virginica. */
#include "common.h"
#include "iris_data.h"

#include <math.h>
#include <stdio.h>

/* The file lists 50 flowers of each species in turn. */
enum { SETOSA = 0, VERSICOLOR = 50, PAIR_ROWS = 100 };

static wolfe_problem *pair_from(const iris_data *iris, int first) {
    return problem_of(iris->features[first], &iris->species[first], PAIR_ROWS, IRIS_FEATURES);
}

static void separate(const wolfe_problem *problem) {
    wolfe_model *model = train_linear(problem, INFINITY);
    double w[IRIS_FEATURES], b = 0, squared_norm = 0;
    check(wolfe_model_weights(model, 0, w, IRIS_FEATURES));
    check(wolfe_model_bias(model, 0, &b));
    for (int k = 0; k < IRIS_FEATURES; k++)
        squared_norm += w[k] * w[k];
    const double margin = 2 / sqrt(squared_norm);
    printf("w = (%.4f, %.4f, %.4f, %.4f), b = %.4f\n", w[0], w[1], w[2], w[3], b);
    printf("the margin is %.4f cm, on %d flowers\n", margin, (int)wolfe_model_support_count(model));
    claim(fabs(margin - 1.635112) < 1e-5, "it is the 1.635112 that CVXOPT finds for this QP");
    wolfe_model_free(model);
}

static void fail_to_separate(const wolfe_problem *problem) {
    wolfe_options *options = linear_options(INFINITY);
    wolfe_model *model = NULL;
    claim(wolfe_train(problem, options, &model) == WOLFE_ERROR_NOT_SEPARABLE,
          "versicolor and virginica have no hard margin");
    puts(wolfe_last_error());
    wolfe_options_free(options);
}

int main(int argc, char **argv) {
    static iris_data iris;
    iris_load(argc, argv, &iris);
    wolfe_problem *apart = pair_from(&iris, SETOSA), *overlapping = pair_from(&iris, VERSICOLOR);
    separate(apart);
    fail_to_separate(overlapping);
    wolfe_problem_free(apart);
    wolfe_problem_free(overlapping);
    return 0;
}
