/* The widest empty band between two clouds of points, and the few points that hold it up. */
#include "common.h"

#include <math.h>
#include <stdio.h>

int main(void) {
    const points data = two_clouds(60, 0.35);
    wolfe_problem *problem = problem_of(data.x[0], data.y, data.count, 2);
    wolfe_model *model = train_linear(problem, INFINITY); /* no price buys any slack */

    const line f = line_of(model);
    print_line("hard margin", f);
    printf("the band is 2 / |w| = %.4f wide\n", 2 / hypot(f.w[0], f.w[1]));

    double least = INFINITY, greatest_support = 0;
    for (int i = 0; i < data.count; i++)
        least = fmin(least, functional_margin(f, &data, i));
    for (int s = 0; s < wolfe_model_support_count(model); s++) {
        const int i = (int)wolfe_model_support_rows(model)[s];
        printf("support vector: row %d, at (%.3f, %.3f)\n", i, data.x[i][0], data.x[i][1]);
        greatest_support = fmax(greatest_support, functional_margin(f, &data, i));
    }
    claim(least > 1 - 1e-6, "no point is inside the band");
    claim(fabs(greatest_support - 1) < 1e-6, "every support vector is on its edge");
    plot(model, problem, "A hard margin", "hard_margin.svg");

    wolfe_model_free(model);
    wolfe_problem_free(problem);
    return 0;
}
