/* What C does. Cheap slack buys a wide margin that rests on many points; dear slack, a narrow one
 * that rests on few. */
#include "common.h"

#include <math.h>
#include <stdio.h>

typedef struct outcome {
    double margin;
    int support_vectors;
} outcome;

static outcome try_cost(const wolfe_problem *problem, double cost, const char *path) {
    wolfe_model *model = train_linear(problem, cost);
    const line f = line_of(model);
    const outcome found = {2 / hypot(f.w[0], f.w[1]), (int)wolfe_model_support_count(model)};
    char title[80];
    snprintf(title, sizeof title, "C = %g: a margin of %.2f, on %d support vectors", cost,
             found.margin, found.support_vectors);
    puts(title);
    plot(model, problem, title, path);
    wolfe_model_free(model);
    return found;
}

int main(void) {
    const points data = two_clouds(80, 0.6);
    wolfe_problem *problem = problem_of(data.x[0], data.y, data.count, 2);
    const outcome cheap = try_cost(problem, 0.05, "small_cost.svg");
    const outcome dear = try_cost(problem, 50, "large_cost.svg");
    claim(cheap.margin > dear.margin, "the smaller C has the wider margin");
    claim(cheap.support_vectors > dear.support_vectors, "the smaller C has more support vectors");
    wolfe_problem_free(problem);
    return 0;
}
