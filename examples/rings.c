/* No line separates a ring from the one around it. The RBF kernel does. */
#include "common.h"

#include <math.h>
#include <stdio.h>

static points two_rings(void) {
    points data = {.count = MOST_POINTS};
    for (int i = 0; i < data.count; i++) {
        data.y[i] = i % 2 ? 1 : -1;
        const double angle = 2 * acos(-1) * uniform();
        const double radius = (i % 2 ? 1 : 2.4) + 0.2 * gaussian();
        data.x[i][0] = radius * cos(angle);
        data.x[i][1] = radius * sin(angle);
    }
    return data;
}

static int count_correct(const wolfe_model *model, const points *data) {
    int correct = 0;
    for (int i = 0; i < data->count; i++) {
        double label = 0;
        check(wolfe_predict_row(model, data->x[i], NULL, 2, &label));
        correct += label == data->y[i];
    }
    return correct;
}

int main(void) {
    const points data = two_rings(), unseen = two_rings();
    wolfe_problem *problem = problem_of(data.x[0], data.y, data.count, 2);
    wolfe_options *options = linear_options(10);
    wolfe_model *straight = NULL, *curved = NULL;
    check(wolfe_train(problem, options, &straight));
    check(wolfe_options_set_int(options, WOLFE_OPTION_KERNEL, WOLFE_RBF));
    check(wolfe_train(problem, options, &curved));

    const int by_line = count_correct(straight, &unseen), by_rbf = count_correct(curved, &unseen);
    printf("of %d unseen points, a line gets %d right, and RBF %d\n", unseen.count, by_line,
           by_rbf);
    claim(by_line < 0.75 * unseen.count, "a line gets more than a quarter wrong");
    claim(by_rbf >= 0.98 * unseen.count, "the RBF kernel gets nearly all right");
    plot(curved, problem, "An RBF kernel on two rings", "rings.svg");

    wolfe_model_free(curved);
    wolfe_model_free(straight);
    wolfe_options_free(options);
    wolfe_problem_free(problem);
    return 0;
}
