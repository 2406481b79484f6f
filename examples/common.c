/* What the examples share: stopping on an error, seeded points in the plane, and training. */
#include "common.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void check(wolfe_status status) {
    if (status != WOLFE_OK) {
        fprintf(stderr, "%s\n", wolfe_last_error());
        exit(EXIT_FAILURE);
    }
}

void claim(bool holds, const char *statement) {
    if (!holds) {
        fprintf(stderr, "it is not true that %s\n", statement);
        exit(EXIT_FAILURE);
    }
    printf("checked: %s\n", statement);
}

/* The top 53 bits of a linear congruential generator, with Knuth's constants. */
double uniform(void) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return ldexp((double)(state >> 11), -53);
}

/* The Box-Muller transform. */
double gaussian(void) {
    const double radius = sqrt(-2 * log(1 - uniform()));
    return radius * cos(2 * acos(-1) * uniform());
}

points two_clouds(int count, double spread) {
    points data = {.count = count};
    for (int i = 0; i < count; i++) {
        data.y[i] = i % 2 ? 1 : -1;
        data.x[i][0] = data.y[i] + spread * gaussian();
        data.x[i][1] = data.y[i] / 2 + spread * gaussian();
    }
    return data;
}

wolfe_problem *problem_of(const double *features, const double *labels, int rows, int columns) {
    wolfe_matrix *matrix = NULL;
    wolfe_problem *problem = NULL;
    check(wolfe_matrix_dense(features, rows, columns, &matrix));
    check(wolfe_problem_create(matrix, labels, &problem));
    wolfe_matrix_free(matrix);
    return problem;
}

wolfe_options *linear_options(double cost) {
    wolfe_options *options = NULL;
    check(wolfe_options_create(&options));
    check(wolfe_options_set_int(options, WOLFE_OPTION_KERNEL, WOLFE_LINEAR));
    check(wolfe_options_set_real(options, WOLFE_OPTION_COST, cost));
    check(wolfe_options_set_real(options, WOLFE_OPTION_TOLERANCE, 1e-8));
    return options;
}

wolfe_model *train_linear(const wolfe_problem *problem, double cost) {
    wolfe_options *options = linear_options(cost);
    wolfe_model *model = NULL;
    check(wolfe_train(problem, options, &model));
    wolfe_options_free(options);
    return model;
}

line line_of(const wolfe_model *model) {
    line f;
    check(wolfe_model_weights(model, 0, f.w, 2));
    check(wolfe_model_bias(model, 0, &f.b));
    return f;
}

void print_line(const char *name, line f) {
    printf("%s: w = (%.4f, %.4f), b = %.4f\n", name, f.w[0], f.w[1], f.b);
}

double line_difference(line f, line g) {
    return fmax(fmax(fabs(f.w[0] - g.w[0]), fabs(f.w[1] - g.w[1])), fabs(f.b - g.b));
}

double functional_margin(line f, const points *data, int point) {
    return data->y[point] * (f.w[0] * data->x[point][0] + f.w[1] * data->x[point][1] + f.b);
}

void plot(const wolfe_model *model, const wolfe_problem *problem, const char *title,
          const char *path) {
    wolfe_view *view = NULL;
    check(wolfe_view_create(&view));
    check(wolfe_view_set_text(view, WOLFE_VIEW_TITLE, title));
    check(wolfe_plot(model, problem, view, NULL, path));
    wolfe_view_free(view);
    printf("wrote %s\n", path);
}
