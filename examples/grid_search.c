/* The primal problem by brute force: try every (w, b) on a grid, zoom in on the best, and repeat.
 * In two dimensions that is quick, and it arrives where the library does. */
#include "common.h"

#include <math.h>
#include <stdio.h>

enum { REACH = 20, ZOOMS = 30 }; /* the grid runs REACH steps each way from its centre */

/* |w|^2 / 2 + C sum(slack). With an infinite C, any slack rules the line out. */
static double objective(line f, const points *data, double cost) {
    double slack = 0;
    for (int i = 0; i < data->count; i++)
        slack += fmax(0, 1 - functional_margin(f, data, i));
    return (f.w[0] * f.w[0] + f.w[1] * f.w[1]) / 2 + (slack > 0 ? cost * slack : 0);
}

static line best_around(line centre, double step, const points *data, double cost) {
    line best = centre;
    double least = INFINITY;
    for (int i = -REACH; i <= REACH; i++)
        for (int j = -REACH; j <= REACH; j++)
            for (int k = -REACH; k <= REACH; k++) {
                const line f = {{centre.w[0] + i * step, centre.w[1] + j * step},
                                centre.b + k * step};
                const double value = objective(f, data, cost);
                if (value < least)
                    least = value, best = f;
            }
    return best;
}

static void compare(points data, double cost) {
    line searched = {{0, 0}, 0};
    for (int zoom = 0; zoom < ZOOMS; zoom++)
        searched = best_around(searched, 0.25 * pow(0.7, zoom), &data, cost);

    wolfe_problem *problem = problem_of(data.x[0], data.y, data.count, 2);
    wolfe_model *model = train_linear(problem, cost);
    const double excess = objective(searched, &data, cost) - wolfe_model_dual_objective(model);
    printf("C = %g\n", cost);
    print_line("  grid search", searched);
    print_line("  the library", line_of(model));
    claim(line_difference(searched, line_of(model)) < 1e-3, "both find the same line");
    claim(fabs(excess) < 1e-4, "the grid's primal minimum is the library's dual maximum");
    wolfe_model_free(model);
    wolfe_problem_free(problem);
}

int main(void) {
    compare(two_clouds(20, 0.35), INFINITY);
    compare(two_clouds(20, 0.9), 1);
    return 0;
}
