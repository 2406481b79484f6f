/* The dual problem by projected gradient ascent, which arrives, slowly, where the library does:
 *
 *     maximise sum(alpha) - |w|^2 / 2,  with w = sum(alpha y x),
 *     subject to 0 <= alpha <= C and sum(alpha y) = 0. */
#include "common.h"

#include <math.h>
#include <stdio.h>

enum { COUNT = 30, STEPS = 20000 };
static const double C = 1;

static double clip(double alpha) {
    return fmin(fmax(alpha, 0), C);
}

/* The nearest feasible point is clip(alpha - t y), for the t that makes sum(alpha y) = 0. */
static void project(double *alpha, const double *y) {
    double low = -10, high = 10;
    while (high - low > 1e-13) {
        const double t = (low + high) / 2;
        double balance = 0;
        for (int i = 0; i < COUNT; i++)
            balance += y[i] * clip(alpha[i] - t * y[i]);
        *(balance > 0 ? &low : &high) = t;
    }
    for (int i = 0; i < COUNT; i++)
        alpha[i] = clip(alpha[i] - low * y[i]);
}

/* w, with b left at 0. */
static line direction_of(const double *alpha, const points *data) {
    line f = {{0, 0}, 0};
    for (int i = 0; i < COUNT; i++)
        for (int k = 0; k < 2; k++)
            f.w[k] += alpha[i] * data->y[i] * data->x[i][k];
    return f;
}

/* The gradient is 1 - y w.x. No eigenvalue of the Hessian exceeds sum(|x|^2), so the step is safe.
 */
static void ascend(double *alpha, const points *data) {
    double trace = 0;
    for (int i = 0; i < COUNT; i++)
        trace += data->x[i][0] * data->x[i][0] + data->x[i][1] * data->x[i][1];
    for (int step = 0; step < STEPS; step++) {
        const line f = direction_of(alpha, data);
        for (int i = 0; i < COUNT; i++)
            alpha[i] += (1 - functional_margin(f, data, i)) / trace;
        project(alpha, data->y);
    }
}

int main(void) {
    const points data = two_clouds(COUNT, 0.8);
    double alpha[COUNT] = {0};
    ascend(alpha, &data);

    /* A point with 0 < alpha < C lies on the margin, y (w.x + b) = 1, and so gives b. */
    line f = direction_of(alpha, &data);
    double dual = -(f.w[0] * f.w[0] + f.w[1] * f.w[1]) / 2;
    for (int i = 0; i < COUNT; i++) {
        dual += alpha[i];
        if (alpha[i] > 0 && alpha[i] < C)
            f.b += data.y[i] * (1 - functional_margin(f, &data, i));
    }

    wolfe_problem *problem = problem_of(data.x[0], data.y, data.count, 2);
    wolfe_model *model = train_linear(problem, C);
    print_line("dual ascent", f);
    print_line("the library", line_of(model));
    printf("dual objectives: %.8f and %.8f\n", dual, wolfe_model_dual_objective(model));
    claim(line_difference(f, line_of(model)) < 1e-6, "both find the same line");
    claim(fabs(dual - wolfe_model_dual_objective(model)) < 1e-8, "both reach the same maximum");
    wolfe_model_free(model);
    wolfe_problem_free(problem);
    return 0;
}
