/* The KKT checker: judges a trained model from its coefficients and the training rows alone. */
#ifndef WOLFE_TESTS_CHECKER_H
#define WOLFE_TESTS_CHECKER_H

#include "support/dataset.h"

typedef struct {
    double gap;                   /* of the maximal violating pair, in the header's unit */
    double objective;             /* of the maximised dual */
    double bias;                  /* b as the header defines it */
    double bias_leeway;           /* how far above that b may be, for one-class and a closed tube */
    double unit;                  /* of the gap */
    double alpha_sum;             /* the unit of the objective's rounding error */
    double rounding;              /* what double precision may lose in one decision value */
    int64_t free_count, at_bound; /* support vectors below C, and at it */
} certificate;

/* Fails the test unless the machine is feasible: each alpha is within its row's bounds, and they
 * have the sums that the formulation asks. Class weights must be multiplied into the dataset's
 * weights. */
certificate check_machine(const wolfe_model *model, const dataset *training, int64_t index);

/* Every machine is feasible, and the model's b, gap and objective are the checker's. Returns the
 * largest gap. */
double assert_honest(const wolfe_model *model, const dataset *training);

/* Honest, converged, and truly within the model's tolerance. */
void assert_certified(const wolfe_model *model, const dataset *training);

#endif
