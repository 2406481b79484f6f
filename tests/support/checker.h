/* The KKT checker: judges a trained model from its coefficients and the training rows alone. */
#ifndef WOLFE_TESTS_CHECKER_H
#define WOLFE_TESTS_CHECKER_H

#include "support/dataset.h"

typedef struct {
    double gap;                   /* of the maximal violating pair, and 0 if none violates */
    double objective;             /* sum(alpha) - alpha' Q alpha / 2 */
    double bias;                  /* b as the header defines it */
    double alpha_sum;             /* the unit of the objective's rounding error */
    double rounding;              /* what double precision may lose in one decision value */
    int64_t free_count, at_bound; /* support vectors below C, and at it */
} certificate;

/* Fails the test unless the machine is feasible: 0 <= alpha <= C, sum(y alpha) = 0, and alpha = 0
 * outside its two classes. */
certificate check_machine(const wolfe_model *model, const dataset *training, int64_t index);

/* Every machine is feasible, and the model's b, gap and objective are the checker's. Returns the
 * largest gap. */
double assert_honest(const wolfe_model *model, const dataset *training);

/* Honest, converged, and truly within the model's tolerance. */
void assert_certified(const wolfe_model *model, const dataset *training);

#endif
