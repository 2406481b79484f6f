/* Nudges one point towards the other class until no line separates them, reads the proof of that,
 * and then lets a soft margin do the job. */
#include "common.h"

#include <math.h>
#include <stdio.h>

/* Moves point 0 in small steps, and gives the witness of the first step that goes too far. */
static wolfe_witness *nudge(points *data) {
    wolfe_options *options = linear_options(INFINITY);
    wolfe_witness *witness = NULL;
    for (int step = 0; !witness && step < 200; step++) {
        data->x[0][0] += 0.02 * (1 - data->x[0][0]);
        data->x[0][1] += 0.02 * (0.5 - data->x[0][1]);
        wolfe_problem *problem = problem_of(data->x[0], data->y, data->count, 2);
        wolfe_model *model = NULL;
        const wolfe_status status = wolfe_train_or_witness(problem, options, &witness, &model);
        if (status == WOLFE_ERROR_NOT_SEPARABLE)
            printf("step %d: not separable\n", step);
        else
            check(status);
        wolfe_model_free(model);
        wolfe_problem_free(problem);
    }
    wolfe_options_free(options);
    return witness;
}

/* The weights name a point of each class's convex hull. No line passes between equal points. */
static void examine(const wolfe_witness *witness, const points *data) {
    double apart[2] = {0, 0};
    for (int k = 0; k < wolfe_witness_count(witness); k++) {
        const int i = (int)wolfe_witness_rows(witness)[k];
        const double weight = wolfe_witness_weights(witness)[k];
        printf("  class %+.0f: %.4f of row %d, at (%.3f, %.3f)\n", data->y[i], weight, i,
               data->x[i][0], data->x[i][1]);
        apart[0] += data->y[i] * weight * data->x[i][0];
        apart[1] += data->y[i] * weight * data->x[i][1];
    }
    printf("no margin exceeds %.1e\n", wolfe_witness_margin_bound(witness));
    claim(hypot(apart[0], apart[1]) <= wolfe_witness_floor(witness), "the two hulls meet");
}

int main(void) {
    points data = two_clouds(60, 0.35);
    wolfe_witness *witness = nudge(&data);
    claim(witness != NULL, "the nudges end the hard margin");
    examine(witness, &data);

    wolfe_problem *problem = problem_of(data.x[0], data.y, data.count, 2);
    wolfe_model *model = train_linear(problem, 1);
    const line f = line_of(model);
    print_line("soft margin", f);
    int wrong = 0;
    for (int i = 0; i < data.count; i++)
        wrong += functional_margin(f, &data, i) <= 0;
    claim(wrong == 1 && functional_margin(f, &data, 0) <= 0, "it gives up only the nudged point");
    plot(model, problem, "Just inseparable, and solved with C = 1", "inseparable.svg");

    wolfe_model_free(model);
    wolfe_problem_free(problem);
    wolfe_witness_free(witness);
    return 0;
}
